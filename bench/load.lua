-- Sends the requests of a file in turn, one "path<tab>body" to a line. Each POST gets an Idempotency-Key of its own.
local requests, at, key = {}, 0, nil

function init(args)
  at, key = tonumber(args[2]), args[3]
  math.randomseed(os.time() + at)
  for line in io.lines(args[1]) do
    local path, body = line:match("([^\t]*)\t(.*)")
    requests[#requests + 1] = body == "" and wrk.format("GET", path) or { path, body }
  end
end

function request()
  at = at + 1
  local next = requests[at % #requests + 1]
  if type(next) == "string" then return next end
  local once = string.format("%08x-%08x-%d", math.random(2 ^ 30), math.random(2 ^ 30), at)
  return wrk.format("POST", next[1], { ["Authorization"] = "Bearer " .. key, ["Content-Type"] = "application/json", ["Idempotency-Key"] = once }, next[2])
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('{"answered":%d,"seconds":%f,"failed":%d,"p50":%f,"p99":%f}', summary.requests, summary.duration / 1e6,
    errors.status + errors.connect + errors.read + errors.write + errors.timeout, latency:percentile(50) / 1000, latency:percentile(99) / 1000))
end
