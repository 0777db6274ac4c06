extends:
  - recommended-strict
rules:
  # The live route answers 101, and the health checks refuse nothing.
  operation-2xx-response: off
  operation-4xx-response: off
