openapi: 3.1.0
info:
  title: Tallyhouse
  version: 0.1.0
  description: Scorekeeping for Battleminton, bowling leagues and Invaders. Scores
    are public to read, and most writes need a key.
  license:
    name: MIT
    identifier: MIT
components:
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: An API key. Each operation lists the roles that may call it.
    token:
      type: http
      scheme: bearer
      description: The token of one game session.
    gamer:
      type: http
      scheme: bearer
      description: The token of a gamer.
  schemas:
    EventId:
      type: string
      enum:
        - glider
        - propeller
        - jet
      title: EventId
    ShuttlecockPart:
      type: string
      enum:
        - base
        - feathers
      title: ShuttlecockPart
    BodyPartId:
      type: string
      enum:
        - head
        - torso
        - arms
        - legs
        - hands
        - feet
      title: BodyPartId
    Event:
      type: object
      required:
        - id
        - maxSpeedMph
        - shuttlecockParts
        - targets
      properties:
        id:
          $ref: "#/components/schemas/EventId"
        maxSpeedMph:
          type: integer
        shuttlecockParts:
          type: array
          items:
            $ref: "#/components/schemas/ShuttlecockPart"
        targets:
          type: array
          items:
            $ref: "#/components/schemas/BodyPartId"
      additionalProperties: false
      title: Event
    EventList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Event"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: EventList
    FaultAnswer:
      type: object
      required:
        - label
        - parameter
        - values
      properties:
        label:
          type: string
          description: The answer in words, for a button.
        parameter:
          type: string
          description: To give the answer, send the file again with this query parameter.
        values:
          type: array
          items:
            type: string
          description: Repeat the parameter for each.
        fillIn:
          type: boolean
          description: The value has a `<placeholder>` to fill in.
      additionalProperties: false
      title: FaultAnswer
    Fault:
      type: object
      required:
        - message
      properties:
        field:
          type: string
        sheet:
          type: string
        row:
          type: integer
        column:
          type: string
        message:
          type: string
        answers:
          type: array
          items:
            $ref: "#/components/schemas/FaultAnswer"
          description: Where the fault is a question about a file.
      additionalProperties: false
      title: Fault
    SheetPreview:
      type: object
      required:
        - name
        - takenFor
        - passedOver
        - chosen
        - remembered
        - headerRows
        - columns
        - rowCount
        - rows
      properties:
        name:
          type:
            - string
            - "null"
          description: A CSV file has none.
        takenFor:
          type:
            - string
            - "null"
          description: series, game, roster, totals, schedule or adjustments.
        passedOver:
          type:
            - string
            - "null"
          description: Why the sheet was not read.
        chosen:
          type: boolean
          description: Whether someone said to read the sheet, or to leave it out.
        remembered:
          type: boolean
          description: Whether the league remembers choices for these headings.
        headerRows:
          type: array
          items:
            type: integer
        columns:
          type: array
          items:
            type: object
            required:
              - label
              - field
              - chosen
              - blank
            properties:
              label:
                type: string
                description: What `column` calls it.
              field:
                type:
                  - string
                  - "null"
                description: What it was read as.
              chosen:
                type:
                  - string
                  - "null"
                description: What someone said that it holds.
              blank:
                type: boolean
            additionalProperties: false
        rowCount:
          type: integer
          description: Without the empty rows.
        rows:
          type: array
          items:
            type: object
            required:
              - number
              - cells
              - kind
            properties:
              number:
                type: integer
              cells:
                type: array
                items:
                  type: string
              kind:
                type:
                  - string
                  - "null"
                description: bowler, team, sum, vacancy, absentee or nothing, which `row` can
                  change, or else headings, night or match. Null where it is not
                  known yet.
            additionalProperties: false
          description: The first 300, and up to 300 later ones that are no bowler's or
            have a fault.
      additionalProperties: false
      title: SheetPreview
    AwardSource:
      type: string
      enum:
        - scores
        - recorded
        - prior
      title: AwardSource
    Award:
      type: object
      required:
        - id
        - code
        - name
        - type
        - contestDate
        - bowledOn
        - season
        - game
        - score
        - average
        - bowlerId
        - leagueId
        - seriesId
        - source
        - handedOutAt
        - revokedAt
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        code:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        type:
          type: string
          description: An award type, or `recorded` for an award that is in no program.
        contestDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowledOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        season:
          type: string
          examples:
            - 2026-27
        game:
          type:
            - integer
            - "null"
          description: From 1. Null for a series award.
        score:
          type:
            - integer
            - "null"
        average:
          type:
            - integer
            - "null"
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        bowlerName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: In a league's list of awards.
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        seriesId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        source:
          $ref: "#/components/schemas/AwardSource"
          description: Derived from scores, recorded by a secretary, or won before the
            league came here.
        handedOutAt:
          type:
            - string
            - "null"
          format: date-time
        revokedAt:
          type:
            - string
            - "null"
          format: date-time
        revokedReason:
          type: string
          description: Only for the league's secretary, since it may tell an age.
      additionalProperties: false
      title: Award
    MatchOutcome:
      type: object
      required:
        - teams
      properties:
        teams:
          type: array
          items:
            type: object
            required:
              - teamId
              - name
              - games
              - total
              - scratchTotal
              - points
            properties:
              teamId:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              name:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
              games:
                type: array
                items:
                  type: integer
              total:
                type: integer
              scratchTotal:
                type: integer
              points:
                type: number
            additionalProperties: false
      additionalProperties: false
      title: MatchOutcome
    MovedMatch:
      type: object
      required:
        - leagueId
        - leagueName
        - week
        - date
        - lane
        - before
        - after
      properties:
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        week:
          type: integer
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        lane:
          type: integer
        before:
          $ref: "#/components/schemas/MatchOutcome"
        after:
          oneOf:
            - $ref: "#/components/schemas/MatchOutcome"
            - type: "null"
      additionalProperties: false
      title: MovedMatch
    EnteringAverageChange:
      type: object
      required:
        - leagueId
        - leagueName
        - bowlerId
        - name
        - before
        - after
      properties:
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        before:
          type:
            - integer
            - "null"
        after:
          type:
            - integer
            - "null"
      additionalProperties: false
      title: EnteringAverageChange
    AwardChanges:
      type: object
      required:
        - gained
        - lost
        - gainedCount
        - lostCount
        - matches
        - matchCount
        - enteringAverages
        - needsDate
      properties:
        gained:
          type: array
          items:
            $ref: "#/components/schemas/Award"
          maxItems: 200
        lost:
          type: array
          items:
            $ref: "#/components/schemas/Award"
          maxItems: 200
        gainedCount:
          type: integer
        lostCount:
          type: integer
        matches:
          type: array
          items:
            $ref: "#/components/schemas/MovedMatch"
          maxItems: 2000
          description: Matches that had been bowled and now have other figures. `after` is
            null where one is gone.
        matchCount:
          type: integer
        enteringAverages:
          type: array
          items:
            $ref: "#/components/schemas/EnteringAverageChange"
          maxItems: 2000
          description: Final averages that have changed since next season took them over.
            To carry one over, PUT it as the member's `enteringAverage`.
        needsDate:
          type: boolean
          description: "In a dry run: without `from`, the request gets 409 `date-needed`."
      additionalProperties: false
      title: AwardChanges
    Problem:
      type: object
      required:
        - type
        - title
        - status
        - code
        - detail
        - errors
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          enum:
            - already-exists
            - already-reported
            - already-undone
            - award-derived
            - award-revoked
            - backup-failed
            - battle-finished
            - battle-full
            - battle-level
            - battle-unclear
            - battle-untimed
            - bracket-moved-on
            - built-in
            - changed-meanwhile
            - changed-since
            - confirmation-needed
            - court-empty
            - cursor-expired
            - database-unavailable
            - date-needed
            - date-order-needed
            - details-differ
            - forbidden
            - game-not-over
            - game-over
            - game-unranked
            - headers-too-large
            - idempotency-key-reused
            - import-expired
            - impossible-totals
            - in-use
            - internal-error
            - invalid-file
            - invalid-input
            - invitation-used
            - key-required
            - last-admin-key
            - night-taken
            - not-found
            - number-taken
            - overloaded
            - range-not-satisfiable
            - rate-limited
            - records-clash
            - rules-failed
            - run-expired
            - score-differs
            - taken-over
            - time-up
            - timed-out
            - too-fast
            - too-few-teams
            - too-large
            - too-many-open
            - too-many-scores
            - unknown-key
            - unsupported-media-type
            - upgrade-required
            - wrong-method
            - wrong-mode
            - wrong-tick
          description: Stable, for programs to act on.
        detail:
          type: string
          description: The cause and the remedy, for people.
        errors:
          type: array
          items:
            $ref: "#/components/schemas/Fault"
        sheets:
          type: array
          items:
            $ref: "#/components/schemas/SheetPreview"
          description: Of a file that was refused.
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: Problem
      examples:
        - type: about:blank
          title: Bad Request
          status: 400
          code: invalid-input
          detail: games[1] must be from 0 to 300.
          errors:
            - field: games[1]
              message: must be from 0 to 300
    BodyPart:
      type: object
      required:
        - id
        - points
      properties:
        id:
          $ref: "#/components/schemas/BodyPartId"
        points:
          type: integer
      additionalProperties: false
      title: BodyPart
      examples:
        - id: head
          points: 10
    BodyPartList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/BodyPart"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: BodyPartList
    Ruling:
      type: object
      required:
        - onTarget
        - scoringShuttlecockPart
        - scoringContact
        - points
      properties:
        onTarget:
          type: boolean
        scoringShuttlecockPart:
          type: boolean
        scoringContact:
          type: boolean
        points:
          type: integer
      additionalProperties: false
      title: Ruling
      examples:
        - onTarget: true
          scoringShuttlecockPart: false
          scoringContact: false
          points: 0
    NewBattle:
      type: object
      required:
        - event
        - west
        - east
      properties:
        event:
          $ref: "#/components/schemas/EventId"
        west:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        east:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        points:
          type: object
          properties:
            head:
              type: integer
              minimum: 0
              maximum: 1000
            torso:
              type: integer
              minimum: 0
              maximum: 1000
            arms:
              type: integer
              minimum: 0
              maximum: 1000
            legs:
              type: integer
              minimum: 0
              maximum: 1000
            hands:
              type: integer
              minimum: 0
              maximum: 1000
            feet:
              type: integer
              minimum: 0
              maximum: 1000
          additionalProperties: false
          description: In place of the defaults.
        playTo:
          type: integer
          minimum: 1
          maximum: 1000000
          description: A player who reaches this score wins.
        timeLimitSeconds:
          type: integer
          minimum: 1
          maximum: 86400
          description: How long a battle's clock runs.
        court:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: NewBattle
    Contestant:
      type: object
      required:
        - name
        - score
        - playerId
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        score:
          type: integer
        playerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
      additionalProperties: false
      title: Contestant
    PlayStatus:
      type: string
      enum:
        - live
        - finished
      title: PlayStatus
    Side:
      type: string
      enum:
        - west
        - east
      title: Side
    Contact:
      type: object
      required:
        - id
        - number
        - scorer
        - shuttlecockPart
        - bodyPart
        - points
        - voided
        - createdAt
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        number:
          type: integer
        scorer:
          $ref: "#/components/schemas/Side"
        shuttlecockPart:
          $ref: "#/components/schemas/ShuttlecockPart"
        bodyPart:
          $ref: "#/components/schemas/BodyPartId"
        occurredAt:
          type: string
          format: date-time
          maxLength: 40
          description: When it happened. Contacts count in that order, and a timed battle
            goes by it.
        source:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: What saw it, such as a sensor.
        hitId:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Reports with the same one, and the same scorer, parts and time,
            score once.
        points:
          type: integer
        voided:
          type: boolean
        createdAt:
          type: string
          format: date-time
        keyId:
          type: string
          description: The key that posted it. Given when a referee of the battle reads it.
        keyName:
          type: string
      additionalProperties: false
      title: Contact
    Ending:
      type: string
      enum:
        - walkover
        - neitherCame
        - forfeit
        - paper
        - called
        - playTo
      title: Ending
    Clock:
      type: object
      required:
        - limitSeconds
        - elapsedMs
        - runningSince
      properties:
        limitSeconds:
          type: integer
          minimum: 1
          maximum: 86400
          description: How long a battle's clock runs.
        elapsedMs:
          type: integer
          description: Before it was last started.
        runningSince:
          type:
            - string
            - "null"
          format: date-time
      additionalProperties: false
      title: Clock
    Battle:
      type: object
      required:
        - id
        - event
        - west
        - east
        - status
        - winner
        - summary
        - version
        - points
        - playTo
        - forfeitedBy
        - lastContact
        - tournamentId
        - createdAt
        - finishedAt
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        event:
          $ref: "#/components/schemas/EventId"
        west:
          $ref: "#/components/schemas/Contestant"
        east:
          $ref: "#/components/schemas/Contestant"
        status:
          $ref: "#/components/schemas/PlayStatus"
        winner:
          oneOf:
            - $ref: "#/components/schemas/Side"
            - type: "null"
        summary:
          type: string
          examples:
            - Ann 19, Bo 9
        version:
          type: integer
          description: Rises by one with each change.
        points:
          type: object
          required:
            - head
            - torso
            - arms
            - legs
            - hands
            - feet
          properties:
            head:
              type: integer
              minimum: 0
              maximum: 1000
            torso:
              type: integer
              minimum: 0
              maximum: 1000
            arms:
              type: integer
              minimum: 0
              maximum: 1000
            legs:
              type: integer
              minimum: 0
              maximum: 1000
            hands:
              type: integer
              minimum: 0
              maximum: 1000
            feet:
              type: integer
              minimum: 0
              maximum: 1000
          additionalProperties: false
        playTo:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1000000
          description: A player who reaches this score wins.
        forfeitedBy:
          oneOf:
            - $ref: "#/components/schemas/Side"
            - type: "null"
        lastContact:
          oneOf:
            - $ref: "#/components/schemas/Contact"
            - type: "null"
        tournamentId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        createdAt:
          type: string
          format: date-time
        finishedAt:
          type:
            - string
            - "null"
          format: date-time
        court:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        ending:
          $ref: "#/components/schemas/Ending"
          description: How it finished.
        tally:
          type: object
          required:
            - west
            - east
          properties:
            west:
              type: integer
            east:
              type: integer
          additionalProperties: false
          description: What its contacts add up to, under a result from paper.
        needsWinner:
          type: boolean
          description: It can't finish level.
        clock:
          $ref: "#/components/schemas/Clock"
        set:
          type: object
          required:
            - number
            - bestOf
            - won
          properties:
            number:
              type: integer
            bestOf:
              type: integer
            won:
              type: object
              required:
                - west
                - east
              properties:
                west:
                  type: integer
                east:
                  type: integer
              additionalProperties: false
          additionalProperties: false
          description: "`won` counts the match's earlier sets."
        waitsFor:
          type: string
          enum:
            - court
            - result
          description: A free court, or an earlier result that was taken back.
      additionalProperties: false
      title: Battle
    TimeOrder:
      type: string
      enum:
        - oldestFirst
        - newestFirst
      title: TimeOrder
    BattleList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Battle"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: BattleList
    BattleChanges:
      type: object
      properties:
        west:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        east:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        court:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
      title: BattleChanges
      additionalProperties: false
    Forfeit:
      type: object
      required:
        - by
      properties:
        by:
          type: string
          enum:
            - west
            - east
            - both
          description: "`both` where neither player came."
      additionalProperties: false
      title: Forfeit
    PaperResult:
      type: object
      required:
        - west
        - east
      properties:
        west:
          type: integer
          minimum: 0
          maximum: 1000000
        east:
          type: integer
          minimum: 0
          maximum: 1000000
        playedOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: For a result from an earlier day. It counts as finished at noon UTC.
      additionalProperties: false
      title: PaperResult
    ClockCommand:
      type: object
      required:
        - command
      properties:
        command:
          type: string
          enum:
            - start
            - pause
            - reset
        occurredAt:
          type: string
          format: date-time
          maxLength: 40
          description: When it was given, if it is sent later.
      additionalProperties: false
      title: ClockCommand
    Reopening:
      type: object
      properties:
        ending:
          $ref: "#/components/schemas/Ending"
          description: It is refused if the battle has ended in another way.
      additionalProperties: false
      title: Reopening
    Decision:
      type: object
      required:
        - id
        - kind
        - contactNumber
        - keyId
        - keyName
        - createdAt
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        kind:
          type: string
          enum:
            - void
            - finish
            - forfeit
            - reopen
            - correction
            - courtChange
            - restore
            - paperResult
            - clock
            - afterFinish
        contactNumber:
          type:
            - integer
            - "null"
          description: The contact that was voided or restored, or that ended the battle.
            `afterFinish` voids one that a late contact has put after the
            finish.
        keyId:
          type: string
        keyName:
          type: string
        createdAt:
          type: string
          format: date-time
      additionalProperties: false
      title: Decision
    DecisionList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Decision"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: DecisionList
    BattleOwner:
      type: object
      required:
        - createdBy
      properties:
        createdBy:
          type:
            - string
            - "null"
          description: The key that started it, if that is on record.
      additionalProperties: false
      title: BattleOwner
    NewContact:
      type: object
      required:
        - shuttlecockPart
        - bodyPart
      properties:
        scorer:
          $ref: "#/components/schemas/Side"
        player:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: The name or id of the player who scored, in place of `scorer`.
        shuttlecockPart:
          $ref: "#/components/schemas/ShuttlecockPart"
        bodyPart:
          $ref: "#/components/schemas/BodyPartId"
        occurredAt:
          type: string
          format: date-time
          maxLength: 40
          description: When it happened. Contacts count in that order, and a timed battle
            goes by it.
        source:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: What saw it, such as a sensor.
        hitId:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Reports with the same one, and the same scorer, parts and time,
            score once.
      additionalProperties: false
      title: NewContact
      examples:
        - scorer: west
          shuttlecockPart: base
          bodyPart: head
    PostedContact:
      type: object
      required:
        - id
        - number
        - scorer
        - shuttlecockPart
        - bodyPart
        - points
        - voided
        - createdAt
        - battle
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        number:
          type: integer
        scorer:
          $ref: "#/components/schemas/Side"
        shuttlecockPart:
          $ref: "#/components/schemas/ShuttlecockPart"
        bodyPart:
          $ref: "#/components/schemas/BodyPartId"
        occurredAt:
          type: string
          format: date-time
          maxLength: 40
          description: When it happened. Contacts count in that order, and a timed battle
            goes by it.
        source:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: What saw it, such as a sensor.
        hitId:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Reports with the same one, and the same scorer, parts and time,
            score once.
        points:
          type: integer
        voided:
          type: boolean
        createdAt:
          type: string
          format: date-time
        keyId:
          type: string
          description: The key that posted it. Given when a referee of the battle reads it.
        keyName:
          type: string
        battle:
          $ref: "#/components/schemas/Battle"
        duplicate:
          type: boolean
          description: Its hit was on record already, and this is that contact.
      additionalProperties: false
      title: PostedContact
    ContactList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Contact"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: ContactList
    NewContacts:
      type: object
      required:
        - contacts
      properties:
        contacts:
          type: array
          items:
            $ref: "#/components/schemas/NewContact"
          minItems: 1
          maxItems: 500
        upToFinish:
          type: boolean
          description: True by default, which holds those that can't be counted and
            records the rest. False is all or none.
      additionalProperties: false
      title: NewContacts
    LeftOut:
      type: object
      required:
        - index
        - reason
      properties:
        index:
          type: integer
          description: Its place in the batch, from 0.
        reason:
          type: string
          enum:
            - duplicate
            - finished
            - timeUp
            - laterBattle
            - battleGone
            - courtEmpty
            - changeover
            - otherBattle
          description: All but a duplicate are held for a referee.
      additionalProperties: false
      title: LeftOut
    PostedContacts:
      type: object
      required:
        - contacts
        - battle
        - leftOut
      properties:
        contacts:
          type: array
          items:
            $ref: "#/components/schemas/Contact"
        battle:
          $ref: "#/components/schemas/Battle"
        leftOut:
          type: array
          items:
            $ref: "#/components/schemas/LeftOut"
      additionalProperties: false
      title: PostedContacts
    TournamentFormat:
      type: string
      enum:
        - singleElimination
        - doubleElimination
        - roundRobin
        - groupsThenKnockout
      title: TournamentFormat
    TieBreak:
      type: string
      enum:
        - headToHead
        - setDifference
        - pointsDifference
        - pointsScored
        - seed
      title: TieBreak
    NewTournament:
      type: object
      required:
        - name
        - event
        - format
        - players
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        event:
          $ref: "#/components/schemas/EventId"
        format:
          $ref: "#/components/schemas/TournamentFormat"
        players:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          minItems: 2
          maxItems: 128
          description: Best seed first.
        playTo:
          type: integer
          minimum: 1
          maximum: 1000000
          description: A player who reaches this score wins.
        groups:
          type: integer
          minimum: 1
          maximum: 64
          description: By default, one for every four players.
        qualifiers:
          type: integer
          minimum: 1
          maximum: 128
          description: How many go through from each group. 2 by default.
        timeLimitSeconds:
          type: integer
          minimum: 1
          maximum: 86400
          description: How long a battle's clock runs.
        points:
          type: object
          properties:
            head:
              type: integer
              minimum: 0
              maximum: 1000
            torso:
              type: integer
              minimum: 0
              maximum: 1000
            arms:
              type: integer
              minimum: 0
              maximum: 1000
            legs:
              type: integer
              minimum: 0
              maximum: 1000
            hands:
              type: integer
              minimum: 0
              maximum: 1000
            feet:
              type: integer
              minimum: 0
              maximum: 1000
          additionalProperties: false
          description: In place of the defaults.
        thirdPlace:
          type: boolean
          description: The beaten semi-finalists play for third place.
        bestOf:
          type: integer
          minimum: 1
          maximum: 9
          description: An odd number of sets, each of which is a battle.
        tieBreaks:
          type: array
          items:
            $ref: "#/components/schemas/TieBreak"
          maxItems: 5
          description: In order, for players with as many wins. By default head to head,
            set difference where there are sets, points difference and points
            scored.
        courts:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 40
            pattern: ^[^\p{Cc}\p{Cs}]*$
          maxItems: 64
          description: With courts, ready battles wait in a queue for one.
        autoAssign:
          type: boolean
          description: A free court gets the next battle by itself. True by default.
      additionalProperties: false
      title: NewTournament
    Tournament:
      type: object
      required:
        - id
        - name
        - event
        - format
        - players
        - playTo
        - status
        - winner
        - version
        - createdAt
        - createdBy
        - invitedOnly
        - groups
        - qualifiers
        - timeLimitSeconds
        - points
        - thirdPlace
        - bestOf
        - tieBreaks
        - courts
        - autoAssign
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        event:
          $ref: "#/components/schemas/EventId"
        format:
          $ref: "#/components/schemas/TournamentFormat"
        players:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
        playTo:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1000000
          description: A player who reaches this score wins.
        status:
          $ref: "#/components/schemas/PlayStatus"
        winner:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        version:
          type: integer
          description: Rises with each change to the tournament or one of its battles.
        createdAt:
          type: string
          format: date-time
        finishedAt:
          type:
            - string
            - "null"
          format: date-time
        createdBy:
          type:
            - string
            - "null"
          description: The id of the organiser's key.
        invitedOnly:
          type: boolean
          description: A referee drew it, so other referees need a key that names this
            tournament, or a court.
        groups:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 64
          description: By default, one for every four players.
        qualifiers:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 128
          description: How many go through from each group. 2 by default.
        timeLimitSeconds:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 86400
          description: How long a battle's clock runs.
        points:
          type: object
          required:
            - head
            - torso
            - arms
            - legs
            - hands
            - feet
          properties:
            head:
              type: integer
              minimum: 0
              maximum: 1000
            torso:
              type: integer
              minimum: 0
              maximum: 1000
            arms:
              type: integer
              minimum: 0
              maximum: 1000
            legs:
              type: integer
              minimum: 0
              maximum: 1000
            hands:
              type: integer
              minimum: 0
              maximum: 1000
            feet:
              type: integer
              minimum: 0
              maximum: 1000
          additionalProperties: false
        thirdPlace:
          type: boolean
          description: The beaten semi-finalists play for third place.
        bestOf:
          type: integer
          minimum: 1
          maximum: 9
          description: An odd number of sets, each of which is a battle.
        tieBreaks:
          type: array
          items:
            $ref: "#/components/schemas/TieBreak"
          maxItems: 5
          description: In order, for players with as many wins. By default head to head,
            set difference where there are sets, points difference and points
            scored.
        courts:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 40
            pattern: ^[^\p{Cc}\p{Cs}]*$
          maxItems: 64
          description: With courts, ready battles wait in a queue for one.
        autoAssign:
          type: boolean
          description: A free court gets the next battle by itself. True by default.
        renamedCourts:
          type: array
          items:
            type: object
            required:
              - from
              - to
            properties:
              from:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
              to:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
            additionalProperties: false
          description: A court answers to the names that it has had.
      additionalProperties: false
      title: Tournament
    TournamentList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Tournament"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: TournamentList
    TournamentChanges:
      type: object
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        players:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          minItems: 2
          maxItems: 128
          description: Best seed first.
        event:
          $ref: "#/components/schemas/EventId"
        format:
          $ref: "#/components/schemas/TournamentFormat"
        playTo:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1000000
          description: A player who reaches this score wins.
        groups:
          type: integer
          minimum: 1
          maximum: 64
          description: By default, one for every four players.
        qualifiers:
          type: integer
          minimum: 1
          maximum: 128
          description: How many go through from each group. 2 by default.
        timeLimitSeconds:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 86400
          description: How long a battle's clock runs.
        points:
          type: object
          properties:
            head:
              type: integer
              minimum: 0
              maximum: 1000
            torso:
              type: integer
              minimum: 0
              maximum: 1000
            arms:
              type: integer
              minimum: 0
              maximum: 1000
            legs:
              type: integer
              minimum: 0
              maximum: 1000
            hands:
              type: integer
              minimum: 0
              maximum: 1000
            feet:
              type: integer
              minimum: 0
              maximum: 1000
          additionalProperties: false
          description: In place of the defaults.
        thirdPlace:
          type: boolean
          description: The beaten semi-finalists play for third place.
        bestOf:
          type: integer
          minimum: 1
          maximum: 9
          description: An odd number of sets, each of which is a battle.
        tieBreaks:
          type: array
          items:
            $ref: "#/components/schemas/TieBreak"
          maxItems: 5
          description: In order, for players with as many wins. By default head to head,
            set difference where there are sets, points difference and points
            scored.
        courts:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 40
            pattern: ^[^\p{Cc}\p{Cs}]*$
          maxItems: 64
          description: With courts, ready battles wait in a queue for one.
        autoAssign:
          type: boolean
          description: A free court gets the next battle by itself. True by default.
      title: TournamentChanges
      additionalProperties: false
    ChangedTournament:
      type: object
      required:
        - id
        - name
        - event
        - format
        - players
        - playTo
        - status
        - winner
        - version
        - createdAt
        - createdBy
        - invitedOnly
        - groups
        - qualifiers
        - timeLimitSeconds
        - points
        - thirdPlace
        - bestOf
        - tieBreaks
        - courts
        - autoAssign
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        event:
          $ref: "#/components/schemas/EventId"
        format:
          $ref: "#/components/schemas/TournamentFormat"
        players:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
        playTo:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1000000
          description: A player who reaches this score wins.
        status:
          $ref: "#/components/schemas/PlayStatus"
        winner:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        version:
          type: integer
          description: Rises with each change to the tournament or one of its battles.
        createdAt:
          type: string
          format: date-time
        finishedAt:
          type:
            - string
            - "null"
          format: date-time
        createdBy:
          type:
            - string
            - "null"
          description: The id of the organiser's key.
        invitedOnly:
          type: boolean
          description: A referee drew it, so other referees need a key that names this
            tournament, or a court.
        groups:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 64
          description: By default, one for every four players.
        qualifiers:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 128
          description: How many go through from each group. 2 by default.
        timeLimitSeconds:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 86400
          description: How long a battle's clock runs.
        points:
          type: object
          required:
            - head
            - torso
            - arms
            - legs
            - hands
            - feet
          properties:
            head:
              type: integer
              minimum: 0
              maximum: 1000
            torso:
              type: integer
              minimum: 0
              maximum: 1000
            arms:
              type: integer
              minimum: 0
              maximum: 1000
            legs:
              type: integer
              minimum: 0
              maximum: 1000
            hands:
              type: integer
              minimum: 0
              maximum: 1000
            feet:
              type: integer
              minimum: 0
              maximum: 1000
          additionalProperties: false
        thirdPlace:
          type: boolean
          description: The beaten semi-finalists play for third place.
        bestOf:
          type: integer
          minimum: 1
          maximum: 9
          description: An odd number of sets, each of which is a battle.
        tieBreaks:
          type: array
          items:
            $ref: "#/components/schemas/TieBreak"
          maxItems: 5
          description: In order, for players with as many wins. By default head to head,
            set difference where there are sets, points difference and points
            scored.
        courts:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 40
            pattern: ^[^\p{Cc}\p{Cs}]*$
          maxItems: 64
          description: With courts, ready battles wait in a queue for one.
        autoAssign:
          type: boolean
          description: A free court gets the next battle by itself. True by default.
        renamedCourts:
          type: array
          items:
            type: object
            required:
              - from
              - to
            properties:
              from:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
              to:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
            additionalProperties: false
          description: A court answers to the names that it has had.
        placeChanges:
          type: array
          items:
            type: object
            required:
              - playerId
              - name
              - before
              - after
            properties:
              playerId:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              name:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
              before:
                type: integer
              after:
                type: integer
            additionalProperties: false
          description: Whose place new tie-breaks change.
      additionalProperties: false
      title: ChangedTournament
    Opponent:
      type: object
      required:
        - playerId
        - name
        - seed
        - score
      properties:
        playerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        seed:
          type: integer
        score:
          type:
            - integer
            - "null"
          description: Points or, in a match of several sets, the sets won.
      additionalProperties: false
      title: Opponent
    PlayedSet:
      type: object
      required:
        - battleId
        - west
        - east
        - winner
      properties:
        battleId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        west:
          type: integer
        east:
          type: integer
        winner:
          oneOf:
            - $ref: "#/components/schemas/Side"
            - type: "null"
      additionalProperties: false
      title: PlayedSet
    Match:
      type: object
      required:
        - number
        - section
        - round
        - group
        - status
        - west
        - east
        - labels
        - winner
        - forfeitedBy
        - ending
        - battleId
        - sets
        - court
        - queuePlace
      properties:
        number:
          type: integer
        section:
          type: string
          enum:
            - winners
            - losers
            - final
            - roundRobin
            - group
            - thirdPlace
        round:
          type: integer
        group:
          type:
            - integer
            - "null"
        status:
          type: string
          enum:
            - waiting
            - bye
            - live
            - finished
            - queued
        west:
          oneOf:
            - $ref: "#/components/schemas/Opponent"
            - type: "null"
        east:
          oneOf:
            - $ref: "#/components/schemas/Opponent"
            - type: "null"
        labels:
          type: object
          required:
            - west
            - east
          properties:
            west:
              type:
                - string
                - "null"
              examples:
                - Bye
                - Loser of match 2
                - 1st in Group 1
            east:
              type:
                - string
                - "null"
              examples:
                - Bye
                - Loser of match 2
                - 1st in Group 1
          additionalProperties: false
          description: What stands in a place that has no player.
        winner:
          oneOf:
            - $ref: "#/components/schemas/Side"
            - type: "null"
        forfeitedBy:
          oneOf:
            - $ref: "#/components/schemas/Side"
            - type: "null"
        ending:
          oneOf:
            - $ref: "#/components/schemas/Ending"
            - type: "null"
          description: How it finished.
        battleId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The set that is being played, or else the last.
        sets:
          type: array
          items:
            $ref: "#/components/schemas/PlayedSet"
        court:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        queuePlace:
          type:
            - integer
            - "null"
          description: 1 for the next to get a court.
      additionalProperties: false
      title: Match
    MatchList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Match"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: MatchList
    GroupRecord:
      type: object
      required:
        - played
        - wins
        - draws
        - losses
        - pointsFor
        - pointsAgainst
      properties:
        played:
          type: integer
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
        pointsFor:
          type: integer
        pointsAgainst:
          type: integer
      additionalProperties: false
      title: GroupRecord
    TournamentStanding:
      type: object
      required:
        - place
        - playerId
        - name
        - played
        - wins
        - draws
        - losses
        - pointsFor
        - pointsAgainst
        - seed
        - stillIn
        - departure
        - group
        - groupPlace
        - groupRecord
        - decidedBy
      properties:
        place:
          type: integer
          description: Shared by those who went out at the same stage.
        playerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        played:
          type: integer
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
        pointsFor:
          type: integer
        pointsAgainst:
          type: integer
        seed:
          type: integer
        stillIn:
          type: boolean
          description: They have a match to come, or may qualify for one.
        departure:
          type:
            - string
            - "null"
          enum:
            - withdrawn
            - disqualified
            - null
        group:
          type:
            - integer
            - "null"
        groupPlace:
          type:
            - integer
            - "null"
        groupRecord:
          oneOf:
            - $ref: "#/components/schemas/GroupRecord"
            - type: "null"
        decidedBy:
          oneOf:
            - $ref: "#/components/schemas/TieBreak"
            - type: "null"
          description: The tie-break that settled their place in the group or round robin.
      additionalProperties: false
      title: TournamentStanding
    TournamentStandingList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TournamentStanding"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: TournamentStandingList
    SheetFormat:
      type: string
      enum:
        - csv
        - xlsx
      title: SheetFormat
    HoldReason:
      type: string
      enum:
        - finished
        - timeUp
        - laterBattle
        - battleGone
        - courtEmpty
        - changeover
        - otherBattle
      title: HoldReason
    HeldContact:
      type: object
      required:
        - id
        - reason
        - status
        - tournamentId
        - battleId
        - court
        - west
        - east
        - scorer
        - player
        - shuttlecockPart
        - bodyPart
        - createdAt
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        reason:
          $ref: "#/components/schemas/HoldReason"
        status:
          type: string
          enum:
            - open
            - accepted
            - dismissed
        tournamentId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        battleId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The battle that it seemed to be for, which may be gone.
        court:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        west:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        east:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        scorer:
          oneOf:
            - $ref: "#/components/schemas/Side"
            - type: "null"
        player:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: As it was sent.
        shuttlecockPart:
          $ref: "#/components/schemas/ShuttlecockPart"
        bodyPart:
          $ref: "#/components/schemas/BodyPartId"
        occurredAt:
          type: string
          format: date-time
          maxLength: 40
          description: When it happened. Contacts count in that order, and a timed battle
            goes by it.
        source:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: What saw it, such as a sensor.
        hitId:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Reports with the same one, and the same scorer, parts and time,
            score once.
        createdAt:
          type: string
          format: date-time
      additionalProperties: false
      title: HeldContact
    HeldContactList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/HeldContact"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: HeldContactList
    HeldContactAcceptance:
      type: object
      properties:
        battleId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: By default its own battle, or else the next between its players.
      additionalProperties: false
      title: HeldContactAcceptance
    Court:
      type: object
      required:
        - tournamentId
        - name
        - version
        - battle
        - previous
        - formerNames
        - heldCount
      properties:
        tournamentId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        version:
          type: integer
          description: The tournament's.
        battle:
          oneOf:
            - $ref: "#/components/schemas/Battle"
            - type: "null"
        previous:
          oneOf:
            - $ref: "#/components/schemas/Battle"
            - type: "null"
        formerNames:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Its addresses and keys work under these too.
        heldCount:
          type: integer
          description: How many of its contacts wait for a referee.
      additionalProperties: false
      title: Court
    CourtList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Court"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: CourtList
    Player:
      type: object
      required:
        - id
        - name
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        externalId:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 128
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Their id in the club's own system. Given to a referee or an admin.
          examples:
            - member-17
      additionalProperties: false
      title: Player
    PlayerList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Player"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: PlayerList
    NewPlayer:
      type: object
      required:
        - name
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        externalId:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 128
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Their id in your own system.
          examples:
            - member-17
      additionalProperties: false
      title: NewPlayer
    Ranking:
      type: object
      required:
        - event
        - playerId
        - name
        - rank
        - rating
        - mu
        - sigma
        - battles
      properties:
        event:
          $ref: "#/components/schemas/EventId"
        playerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        rank:
          type: integer
        rating:
          type: number
          description: "`mu` less three times `sigma`."
        mu:
          type: number
        sigma:
          type: number
        battles:
          type: integer
      additionalProperties: false
      title: Ranking
    PlayerProfile:
      type: object
      required:
        - id
        - name
        - record
        - contacts
        - accuracy
        - hits
        - ratings
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        externalId:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 128
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Their id in the club's own system. Given to a referee or an admin.
          examples:
            - member-17
        record:
          type: object
          required:
            - played
            - wins
            - draws
            - losses
            - pointsFor
            - pointsAgainst
          properties:
            played:
              type: integer
            wins:
              type: integer
            draws:
              type: integer
            losses:
              type: integer
            pointsFor:
              type: integer
            pointsAgainst:
              type: integer
          additionalProperties: false
        contacts:
          type: integer
        accuracy:
          type:
            - number
            - "null"
          description: The share of the player's contacts that were scoring contacts.
        hits:
          type: object
          required:
            - head
            - torso
            - arms
            - legs
            - hands
            - feet
          properties:
            head:
              type: integer
            torso:
              type: integer
            arms:
              type: integer
            legs:
              type: integer
            hands:
              type: integer
            feet:
              type: integer
          additionalProperties: false
          description: Where the player's contacts landed.
        ratings:
          type: array
          items:
            $ref: "#/components/schemas/Ranking"
      additionalProperties: false
      title: PlayerProfile
    PlayerName:
      type: object
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        externalId:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 128
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Their id in your own system.
          examples:
            - member-17
      title: PlayerName
      additionalProperties: false
    HeadToHead:
      type: object
      required:
        - playerId
        - name
        - played
        - wins
        - draws
        - losses
        - pointsFor
        - pointsAgainst
      properties:
        playerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        played:
          type: integer
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
        pointsFor:
          type: integer
        pointsAgainst:
          type: integer
      additionalProperties: false
      title: HeadToHead
    HeadToHeadList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/HeadToHead"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: HeadToHeadList
    Merger:
      type: object
      required:
        - playerId
      properties:
        playerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
      additionalProperties: false
      title: Merger
    MergedPlayer:
      type: object
      required:
        - id
        - name
        - battlesMoved
        - tournamentsMoved
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        externalId:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 128
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Their id in the club's own system. Given to a referee or an admin.
          examples:
            - member-17
        battlesMoved:
          type: integer
        tournamentsMoved:
          type: integer
      additionalProperties: false
      title: MergedPlayer
    RankingList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Ranking"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: RankingList
    AwardTypeId:
      type: string
      enum:
        - game
        - series
        - triplicate
        - pinsOverAverageGame
        - pinsOverAverageSeries
        - stepladder
        - strikesInARow
        - cleanGame
        - allSpareGame
        - dutch200
      title: AwardTypeId
    AwardType:
      type: object
      required:
        - id
        - name
        - thresholds
      properties:
        id:
          $ref: "#/components/schemas/AwardTypeId"
        name:
          type: string
        thresholds:
          type: array
          items:
            type: string
          description: The fields that this type reads.
      additionalProperties: false
      title: AwardType
    AwardTypeList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/AwardType"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: AwardTypeList
    Gender:
      type: string
      enum:
        - female
        - male
        - other
      title: Gender
    Criterion:
      type: object
      required:
        - code
        - name
        - type
      properties:
        code:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        type:
          $ref: "#/components/schemas/AwardTypeId"
        minScore:
          type: integer
          minimum: 0
          maximum: 900
        maxScore:
          type: integer
          minimum: 0
          maximum: 900
        pinsOver:
          type: integer
          minimum: 0
          maximum: 900
        strikes:
          type: integer
          minimum: 1
          maximum: 12
        minAverage:
          type: integer
          minimum: 0
          maximum: 300
        maxAverage:
          type: integer
          minimum: 0
          maximum: 300
        minAge:
          type: integer
          minimum: 0
          maximum: 150
        maxAge:
          type: integer
          minimum: 0
          maximum: 150
        gender:
          $ref: "#/components/schemas/Gender"
        opposedOnly:
          type: boolean
        frequency:
          type: string
          enum:
            - everyTime
            - oncePerSeason
            - oncePerLifetime
        group:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        progressive:
          type: boolean
          description: "On any tier of a group: a bowler who has won a tier can win only
            higher ones that season."
      additionalProperties: false
      title: Criterion
      examples:
        - code: game-200
          name: 200 game
          type: game
          minScore: 200
          maxAverage: 160
          frequency: oncePerSeason
    NewAwardProgram:
      type: object
      required:
        - name
        - criteria
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        seasonStart:
          type: string
          pattern: ^((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)$
          examples:
            - 08-01
        criteria:
          type: array
          items:
            $ref: "#/components/schemas/Criterion"
          maxItems: 200
      additionalProperties: false
      title: NewAwardProgram
    ProgramAmendment:
      type: object
      required:
        - from
        - seasonStart
        - codes
        - changed
      properties:
        from:
          type: string
          format: date
        seasonStart:
          type: string
          pattern: ^((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)$
          examples:
            - 08-01
        codes:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 64
            pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Of every criterion from then on, in order.
        changed:
          type: array
          items:
            $ref: "#/components/schemas/Criterion"
          maxItems: 200
      additionalProperties: false
      title: ProgramAmendment
    AwardProgram:
      type: object
      required:
        - id
        - name
        - seasonStart
        - criteria
        - ownerId
        - amendments
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        seasonStart:
          type: string
          pattern: ^((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)$
          examples:
            - 08-01
        criteria:
          type: array
          items:
            $ref: "#/components/schemas/Criterion"
          maxItems: 200
        ownerId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The league whose secretaries may change it, by its first season.
            Null for a shared one.
        amendments:
          type: array
          items:
            $ref: "#/components/schemas/ProgramAmendment"
          description: What has changed, and from when.
      additionalProperties: false
      title: AwardProgram
    AwardProgramList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/AwardProgram"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: AwardProgramList
    AwardProgramChanges:
      type: object
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        seasonStart:
          type: string
          pattern: ^((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)$
          examples:
            - 08-01
        criteria:
          type: array
          items:
            $ref: "#/components/schemas/Criterion"
          maxItems: 200
      title: AwardProgramChanges
      additionalProperties: false
    ReachedSeason:
      type: object
      required:
        - leagueId
        - leagueName
        - from
      properties:
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        from:
          type:
            - string
            - "null"
          format: date
          description: Null for the season's start.
      additionalProperties: false
      title: ReachedSeason
    ChangedAwardProgram:
      type: object
      required:
        - id
        - name
        - seasonStart
        - criteria
        - ownerId
        - amendments
        - reach
        - changes
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        seasonStart:
          type: string
          pattern: ^((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)$
          examples:
            - 08-01
        criteria:
          type: array
          items:
            $ref: "#/components/schemas/Criterion"
          maxItems: 200
        ownerId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The league whose secretaries may change it, by its first season.
            Null for a shared one.
        amendments:
          type: array
          items:
            $ref: "#/components/schemas/ProgramAmendment"
          description: What has changed, and from when.
        reach:
          type: array
          items:
            $ref: "#/components/schemas/ReachedSeason"
          description: The seasons that the change applies to.
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: ChangedAwardProgram
    AwardProgramCopy:
      type: object
      required:
        - name
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: AwardProgramCopy
    NewBowler:
      type: object
      required:
        - name
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        birthDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Not in the future.
        gender:
          oneOf:
            - $ref: "#/components/schemas/Gender"
            - type: "null"
        memberNumber:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 40
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: NewBowler
    Bowler:
      type: object
      required:
        - id
        - name
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        birthDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Not in the future.
        gender:
          oneOf:
            - $ref: "#/components/schemas/Gender"
            - type: "null"
        memberNumber:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 40
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: Bowler
    BowlerList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Bowler"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: BowlerList
    LeagueBowler:
      type: object
      required:
        - id
        - name
        - onRoster
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        birthDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Not in the future.
        gender:
          oneOf:
            - $ref: "#/components/schemas/Gender"
            - type: "null"
        memberNumber:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 40
          pattern: ^[^\p{Cc}\p{Cs}]*$
        onRoster:
          type: boolean
      additionalProperties: false
      title: LeagueBowler
    LeagueBowlerList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/LeagueBowler"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: LeagueBowlerList
    DuplicateBowler:
      type: object
      required:
        - id
        - name
        - leagues
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        birthDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Not in the future.
        gender:
          oneOf:
            - $ref: "#/components/schemas/Gender"
            - type: "null"
        memberNumber:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 40
          pattern: ^[^\p{Cc}\p{Cs}]*$
        leagues:
          type: array
          items:
            type: object
            required:
              - id
              - name
            properties:
              id:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              name:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
            additionalProperties: false
      additionalProperties: false
      title: DuplicateBowler
    DuplicateBowlers:
      type: object
      required:
        - bowlers
        - doubts
        - awardsLost
      properties:
        bowlers:
          type: array
          items:
            $ref: "#/components/schemas/DuplicateBowler"
          description: Oldest first.
        doubts:
          type: array
          items:
            type: string
          description: Why they are not merged along with all the others.
        awardsLost:
          type: array
          items:
            $ref: "#/components/schemas/Award"
          description: Those that a merge would take back.
      additionalProperties: false
      title: DuplicateBowlers
    DuplicateBowlersList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/DuplicateBowlers"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: DuplicateBowlersList
    Disagreement:
      type: object
      required:
        - bowlerId
        - bowlerName
        - field
        - onRecord
        - supplied
      properties:
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        bowlerName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        field:
          type: string
          enum:
            - birthDate
            - gender
            - memberNumber
        onRecord:
          type:
            - string
            - "null"
          description: What awards go by.
        supplied:
          type: array
          items:
            type: object
            required:
              - leagueName
              - value
            properties:
              leagueName:
                type: string
              value:
                type: string
            additionalProperties: false
      additionalProperties: false
      title: Disagreement
    DisagreementList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Disagreement"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: DisagreementList
    FromStart:
      type: string
      enum:
        - start
      title: FromStart
    MergedDuplicates:
      type: object
      required:
        - merged
        - remaining
        - changes
      properties:
        merged:
          type: integer
          description: How many bowlers have one record now.
        remaining:
          type: integer
          description: How many more the same request would merge.
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: MergedDuplicates
    BowlerChanges:
      type: object
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        birthDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Not in the future.
        gender:
          oneOf:
            - $ref: "#/components/schemas/Gender"
            - type: "null"
        memberNumber:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 40
          pattern: ^[^\p{Cc}\p{Cs}]*$
      title: BowlerChanges
      additionalProperties: false
    ChangedBowler:
      type: object
      required:
        - id
        - name
        - changes
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        birthDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Not in the future.
        gender:
          oneOf:
            - $ref: "#/components/schemas/Gender"
            - type: "null"
        memberNumber:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 40
          pattern: ^[^\p{Cc}\p{Cs}]*$
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: ChangedBowler
    Consequences:
      type: object
      required:
        - changes
      properties:
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: Consequences
    BowlerMerger:
      type: object
      required:
        - bowlerId
      properties:
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        samePerson:
          type: boolean
          description: Needed where the birth dates or member numbers differ.
      additionalProperties: false
      title: BowlerMerger
    MergedBowler:
      type: object
      required:
        - id
        - name
        - series
        - dropped
        - changes
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        birthDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Not in the future.
        gender:
          oneOf:
            - $ref: "#/components/schemas/Gender"
            - type: "null"
        memberNumber:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 40
          pattern: ^[^\p{Cc}\p{Cs}]*$
        series:
          type: integer
          description: How many came from the other record.
        dropped:
          type: array
          items:
            type: object
            required:
              - field
              - kept
              - dropped
            properties:
              field:
                type: string
                enum:
                  - birthDate
                  - gender
                  - memberNumber
                  - enteringAverage
                  - division
                  - team
              kept:
                type: string
              dropped:
                type: string
            additionalProperties: false
          description: Where both records had a value, and the other's is lost.
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: MergedBowler
    PublicNames:
      type: string
      enum:
        - auto
        - short
        - full
      title: PublicNames
    PreBowlTime:
      type: string
      enum:
        - whenBowled
        - inOwnWeek
      title: PreBowlTime
    HandicapMethod:
      type: string
      enum:
        - bowler
        - team
        - difference
      title: HandicapMethod
    Handicap:
      type: object
      required:
        - base
        - percent
      properties:
        base:
          type: integer
          minimum: 0
          maximum: 3000
          description: At most 300, unless the method is `team`.
        percent:
          type: integer
          minimum: 0
          maximum: 100
        method:
          $ref: "#/components/schemas/HandicapMethod"
          description: "`bowler` by default."
        cap:
          type: integer
          minimum: 0
          maximum: 3000
          description: The most that a bowler gets or, by the other methods, a team.
        dropLimit:
          type: integer
          minimum: 0
          maximum: 300
          description: An average counts as at most this far below the entering one.
        negative:
          type: boolean
          description: An average above the base has pins taken away.
      additionalProperties: false
      title: Handicap
    AbsenteeTieBreak:
      type: string
      enum:
        - lowestAverage
        - rosterOrder
      title: AbsenteeTieBreak
    BothAbsent:
      type: string
      enum:
        - team
        - split
        - none
      title: BothAbsent
    AgainstAbsentee:
      type: string
      enum:
        - contest
        - beat
        - earned
        - given
      title: AgainstAbsentee
    MatchPlay:
      type: object
      required:
        - pointsPerGame
        - pointsForTotal
      properties:
        pointsPerGame:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
        pointsForTotal:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
        bothAbsent:
          $ref: "#/components/schemas/BothAbsent"
          description: Where neither position is bowled. `team` by default.
        againstAbsentee:
          $ref: "#/components/schemas/AgainstAbsentee"
          description: By default, `contest`, an absentee or a vacancy can win a
            position's points. With the others it wins none, and the bowler
            opposite must `beat` its score, has them as `earned` points, or is
            `given` them.
        moveUp:
          type: boolean
          description: Everyone below an absent regular moves up a position.
      additionalProperties: false
      title: MatchPlay
    WalkoverPoints:
      type: string
      enum:
        - given
        - earned
        - none
      title: WalkoverPoints
    RollOffDecider:
      type: string
      enum:
        - points
        - pins
      title: RollOffDecider
    PrizeListId:
      type: string
      enum:
        - highAverage
        - scratchSeries
        - scratchGame
        - handicapSeries
        - handicapGame
        - mostImproved
        - teamAverage
        - teamScratchSeries
        - teamScratchGame
        - teamHandicapSeries
        - teamHandicapGame
        - teamMostImproved
      title: PrizeListId
    PrizeDivisions:
      type: string
      enum:
        - none
        - gender
        - own
      title: PrizeDivisions
    GamesNeeded:
      type: object
      required:
        - games
        - outOf
      properties:
        games:
          type: integer
          minimum: 1
          maximum: 100
        outOf:
          type: integer
          minimum: 1
          maximum: 100
      additionalProperties: false
      title: GamesNeeded
    PrizeRules:
      type: object
      properties:
        lists:
          type: array
          items:
            $ref: "#/components/schemas/PrizeListId"
          uniqueItems: true
          description: In the order in which they are given out.
        length:
          type: integer
          minimum: 1
          maximum: 100
          description: 3 by default.
        divisions:
          $ref: "#/components/schemas/PrizeDivisions"
          description: "`own` goes by each member's and team's `division`."
        withoutSubstitutes:
          type: boolean
        gamesNeeded:
          $ref: "#/components/schemas/GamesNeeded"
          description: A share of the league's games.
        gamesForAverage:
          oneOf:
            - $ref: "#/components/schemas/GamesNeeded"
            - type: "null"
          description: A share of the league's games.
        onePerBowler:
          type: boolean
      additionalProperties: false
      title: PrizeRules
    NewLeague:
      type: object
      required:
        - name
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        publicNames:
          $ref: "#/components/schemas/PublicNames"
          description: How names are shown to all but the league's secretaries and admins.
            `short` is "Ann L.", and `auto` is short while a member is under 18.
        timeZone:
          type:
            - string
            - "null"
          maxLength: 64
          description: Such as America/Chicago. With null, a night's day lasts until it
            has ended everywhere.
        programLocked:
          type: boolean
          description: Its secretaries can't change `programId`. It is set when a manager
            or an admin gives the league a program.
        programId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        ownProgramId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The league's own awards, beside those of `programId`.
        noTap:
          type: boolean
          description: Its scores earn no awards, and use up none.
        establishGames:
          type: integer
          minimum: 0
          maximum: 200
          description: Games after which a bowler's own average counts. 12 by default.
        carryOverGames:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 200
          description: For a final average to carry into next season. Null is
            `establishGames`.
        preBowlsCount:
          $ref: "#/components/schemas/PreBowlTime"
          description: When a pre-bowl enters the average. `whenBowled` by default.
        handicap:
          oneOf:
            - $ref: "#/components/schemas/Handicap"
            - type: "null"
        teamSize:
          type: integer
          minimum: 1
          maximum: 10
          description: 4 by default.
        legalLineup:
          type: integer
          minimum: 1
          maximum: 10
          description: With fewer bowlers present, a team forfeits the game. By default
            half of `teamSize`, rounded up.
        gamesPerNight:
          type: integer
          minimum: 1
          maximum: 12
          description: 3 by default.
        seriesGames:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 12
          description: Of a high series. Null is `gamesPerNight`.
        absenteePenalty:
          type: integer
          minimum: 0
          maximum: 300
          description: Pins taken from an absent bowler's average. 10 by default.
        absenteePercent:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 100
          description: Taken from the average in place of `absenteePenalty`.
        absenteeTieBreak:
          $ref: "#/components/schemas/AbsenteeTieBreak"
          description: Between absent regulars with as many games.
        vacancyScore:
          type: integer
          minimum: 0
          maximum: 300
          description: 120 by default.
        vacancies:
          type: array
          items:
            type: object
            required:
              - score
            properties:
              score:
                type: integer
                minimum: 0
                maximum: 300
              teamId:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              gender:
                $ref: "#/components/schemas/Gender"
            additionalProperties: false
          maxItems: 600
          description: The first that fits replaces `vacancyScore`.
        pointsPerGame:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
          description: 1 by default.
        pointsForTotal:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
          description: 1 by default.
        matchPlay:
          oneOf:
            - $ref: "#/components/schemas/MatchPlay"
            - type: "null"
        petersonPins:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1000
          description: Each position earns a point for every so many pins with handicap.
        againstForfeit:
          $ref: "#/components/schemas/WalkoverPoints"
          description: The points of a team whose opponents forfeit. `earned` by default.
        againstLateForfeit:
          oneOf:
            - $ref: "#/components/schemas/WalkoverPoints"
            - type: "null"
          description: The same, where both teams had bowled. `given` by default. Null is
            `againstForfeit`.
        onBye:
          $ref: "#/components/schemas/WalkoverPoints"
          description: The points of a team with a bye. `earned` by default.
        earningMargin:
          type: integer
          minimum: 0
          maximum: 300
          description: "`earned` points need the averages less this a bowler. 10 by
            default."
        rollOffBy:
          $ref: "#/components/schemas/RollOffDecider"
          description: "`points` by default."
        prizes:
          $ref: "#/components/schemas/PrizeRules"
      additionalProperties: false
      title: NewLeague
    Amendment:
      type: object
      required:
        - from
        - rules
      properties:
        from:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        rules:
          type: object
          properties:
            programId:
              type: string
              pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
              examples:
                - 0mjl8x2k40000f3k9q1z7d
            ownProgramId:
              type:
                - string
                - "null"
              pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
              examples:
                - 0mjl8x2k40000f3k9q1z7d
              description: The league's own awards, beside those of `programId`.
            noTap:
              type: boolean
              description: Its scores earn no awards, and use up none.
            establishGames:
              type: integer
              minimum: 0
              maximum: 200
              description: Games after which a bowler's own average counts. 12 by default.
            carryOverGames:
              type:
                - integer
                - "null"
              minimum: 0
              maximum: 200
              description: For a final average to carry into next season. Null is
                `establishGames`.
            preBowlsCount:
              $ref: "#/components/schemas/PreBowlTime"
              description: When a pre-bowl enters the average. `whenBowled` by default.
            handicap:
              oneOf:
                - $ref: "#/components/schemas/Handicap"
                - type: "null"
            teamSize:
              type: integer
              minimum: 1
              maximum: 10
              description: 4 by default.
            legalLineup:
              type: integer
              minimum: 1
              maximum: 10
              description: With fewer bowlers present, a team forfeits the game. By default
                half of `teamSize`, rounded up.
            gamesPerNight:
              type: integer
              minimum: 1
              maximum: 12
              description: 3 by default.
            seriesGames:
              type:
                - integer
                - "null"
              minimum: 1
              maximum: 12
              description: Of a high series. Null is `gamesPerNight`.
            absenteePenalty:
              type: integer
              minimum: 0
              maximum: 300
              description: Pins taken from an absent bowler's average. 10 by default.
            absenteePercent:
              type:
                - integer
                - "null"
              minimum: 0
              maximum: 100
              description: Taken from the average in place of `absenteePenalty`.
            absenteeTieBreak:
              $ref: "#/components/schemas/AbsenteeTieBreak"
              description: Between absent regulars with as many games.
            vacancyScore:
              type: integer
              minimum: 0
              maximum: 300
              description: 120 by default.
            vacancies:
              type: array
              items:
                type: object
                required:
                  - score
                properties:
                  score:
                    type: integer
                    minimum: 0
                    maximum: 300
                  teamId:
                    type: string
                    pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                    examples:
                      - 0mjl8x2k40000f3k9q1z7d
                  gender:
                    $ref: "#/components/schemas/Gender"
                additionalProperties: false
              maxItems: 600
              description: The first that fits replaces `vacancyScore`.
            pointsPerGame:
              type: number
              minimum: 0
              maximum: 100
              multipleOf: 0.5
              description: 1 by default.
            pointsForTotal:
              type: number
              minimum: 0
              maximum: 100
              multipleOf: 0.5
              description: 1 by default.
            matchPlay:
              oneOf:
                - $ref: "#/components/schemas/MatchPlay"
                - type: "null"
            petersonPins:
              type:
                - integer
                - "null"
              minimum: 1
              maximum: 1000
              description: Each position earns a point for every so many pins with handicap.
            againstForfeit:
              $ref: "#/components/schemas/WalkoverPoints"
              description: The points of a team whose opponents forfeit. `earned` by default.
            againstLateForfeit:
              oneOf:
                - $ref: "#/components/schemas/WalkoverPoints"
                - type: "null"
              description: The same, where both teams had bowled. `given` by default. Null is
                `againstForfeit`.
            onBye:
              $ref: "#/components/schemas/WalkoverPoints"
              description: The points of a team with a bye. `earned` by default.
            earningMargin:
              type: integer
              minimum: 0
              maximum: 300
              description: "`earned` points need the averages less this a bowler. 10 by
                default."
            rollOffBy:
              $ref: "#/components/schemas/RollOffDecider"
              description: "`points` by default."
            prizes:
              $ref: "#/components/schemas/PrizeRules"
          additionalProperties: false
      additionalProperties: false
      title: Amendment
    League:
      type: object
      required:
        - id
        - name
        - publicNames
        - timeZone
        - programLocked
        - programId
        - ownProgramId
        - noTap
        - establishGames
        - carryOverGames
        - preBowlsCount
        - handicap
        - teamSize
        - legalLineup
        - gamesPerNight
        - seriesGames
        - absenteePenalty
        - absenteePercent
        - absenteeTieBreak
        - vacancyScore
        - vacancies
        - pointsPerGame
        - pointsForTotal
        - matchPlay
        - petersonPins
        - againstForfeit
        - againstLateForfeit
        - onBye
        - earningMargin
        - rollOffBy
        - prizes
        - amendments
        - earlierSeasons
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        publicNames:
          $ref: "#/components/schemas/PublicNames"
          description: How names are shown to all but the league's secretaries and admins.
            `short` is "Ann L.", and `auto` is short while a member is under 18.
        timeZone:
          type:
            - string
            - "null"
          maxLength: 64
          description: Such as America/Chicago. With null, a night's day lasts until it
            has ended everywhere.
        programLocked:
          type: boolean
          description: Its secretaries can't change `programId`. It is set when a manager
            or an admin gives the league a program.
        programId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        ownProgramId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The league's own awards, beside those of `programId`.
        noTap:
          type: boolean
          description: Its scores earn no awards, and use up none.
        establishGames:
          type: integer
          minimum: 0
          maximum: 200
          description: Games after which a bowler's own average counts. 12 by default.
        carryOverGames:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 200
          description: For a final average to carry into next season. Null is
            `establishGames`.
        preBowlsCount:
          $ref: "#/components/schemas/PreBowlTime"
          description: When a pre-bowl enters the average. `whenBowled` by default.
        handicap:
          oneOf:
            - $ref: "#/components/schemas/Handicap"
            - type: "null"
        teamSize:
          type: integer
          minimum: 1
          maximum: 10
          description: 4 by default.
        legalLineup:
          type: integer
          minimum: 1
          maximum: 10
          description: With fewer bowlers present, a team forfeits the game. By default
            half of `teamSize`, rounded up.
        gamesPerNight:
          type: integer
          minimum: 1
          maximum: 12
          description: 3 by default.
        seriesGames:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 12
          description: Of a high series. Null is `gamesPerNight`.
        absenteePenalty:
          type: integer
          minimum: 0
          maximum: 300
          description: Pins taken from an absent bowler's average. 10 by default.
        absenteePercent:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 100
          description: Taken from the average in place of `absenteePenalty`.
        absenteeTieBreak:
          $ref: "#/components/schemas/AbsenteeTieBreak"
          description: Between absent regulars with as many games.
        vacancyScore:
          type: integer
          minimum: 0
          maximum: 300
          description: 120 by default.
        vacancies:
          type: array
          items:
            type: object
            required:
              - score
            properties:
              score:
                type: integer
                minimum: 0
                maximum: 300
              teamId:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              gender:
                $ref: "#/components/schemas/Gender"
            additionalProperties: false
          maxItems: 600
          description: The first that fits replaces `vacancyScore`.
        pointsPerGame:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
          description: 1 by default.
        pointsForTotal:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
          description: 1 by default.
        matchPlay:
          oneOf:
            - $ref: "#/components/schemas/MatchPlay"
            - type: "null"
        petersonPins:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1000
          description: Each position earns a point for every so many pins with handicap.
        againstForfeit:
          $ref: "#/components/schemas/WalkoverPoints"
          description: The points of a team whose opponents forfeit. `earned` by default.
        againstLateForfeit:
          oneOf:
            - $ref: "#/components/schemas/WalkoverPoints"
            - type: "null"
          description: The same, where both teams had bowled. `given` by default. Null is
            `againstForfeit`.
        onBye:
          $ref: "#/components/schemas/WalkoverPoints"
          description: The points of a team with a bye. `earned` by default.
        earningMargin:
          type: integer
          minimum: 0
          maximum: 300
          description: "`earned` points need the averages less this a bowler. 10 by
            default."
        rollOffBy:
          $ref: "#/components/schemas/RollOffDecider"
          description: "`points` by default."
        prizes:
          $ref: "#/components/schemas/PrizeRules"
        amendments:
          type: array
          items:
            $ref: "#/components/schemas/Amendment"
          description: The rules as they were set, in order of the date from which they
            hold. The fields above are the last.
        earlierSeasons:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          description: The leagues that this one continues, oldest first.
      additionalProperties: false
      title: League
    LeagueList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/League"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: LeagueList
    HandicapChanges:
      type: object
      properties:
        base:
          type: integer
          minimum: 0
          maximum: 3000
          description: At most 300, unless the method is `team`.
        percent:
          type: integer
          minimum: 0
          maximum: 100
        method:
          oneOf:
            - $ref: "#/components/schemas/HandicapMethod"
            - type: "null"
          description: "`bowler` by default."
        cap:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 3000
          description: The most that a bowler gets or, by the other methods, a team.
        dropLimit:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 300
          description: An average counts as at most this far below the entering one.
        negative:
          type:
            - boolean
            - "null"
          description: An average above the base has pins taken away.
      additionalProperties: false
      title: HandicapChanges
    MatchPlayChanges:
      type: object
      properties:
        pointsPerGame:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
        pointsForTotal:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
        bothAbsent:
          oneOf:
            - $ref: "#/components/schemas/BothAbsent"
            - type: "null"
          description: Where neither position is bowled. `team` by default.
        againstAbsentee:
          oneOf:
            - $ref: "#/components/schemas/AgainstAbsentee"
            - type: "null"
          description: By default, `contest`, an absentee or a vacancy can win a
            position's points. With the others it wins none, and the bowler
            opposite must `beat` its score, has them as `earned` points, or is
            `given` them.
        moveUp:
          type:
            - boolean
            - "null"
          description: Everyone below an absent regular moves up a position.
      additionalProperties: false
      title: MatchPlayChanges
    GamesNeededChanges:
      type: object
      properties:
        games:
          type: integer
          minimum: 1
          maximum: 100
        outOf:
          type: integer
          minimum: 1
          maximum: 100
      additionalProperties: false
      title: GamesNeededChanges
    PrizeRulesChanges:
      type: object
      properties:
        lists:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/PrizeListId"
          uniqueItems: true
          description: In the order in which they are given out.
        length:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 100
          description: 3 by default.
        divisions:
          oneOf:
            - $ref: "#/components/schemas/PrizeDivisions"
            - type: "null"
          description: "`own` goes by each member's and team's `division`."
        withoutSubstitutes:
          type:
            - boolean
            - "null"
        gamesNeeded:
          oneOf:
            - $ref: "#/components/schemas/GamesNeededChanges"
            - type: "null"
        gamesForAverage:
          oneOf:
            - $ref: "#/components/schemas/GamesNeededChanges"
            - type: "null"
        onePerBowler:
          type:
            - boolean
            - "null"
      additionalProperties: false
      title: PrizeRulesChanges
    LeagueChanges:
      type: object
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        publicNames:
          $ref: "#/components/schemas/PublicNames"
          description: How names are shown to all but the league's secretaries and admins.
            `short` is "Ann L.", and `auto` is short while a member is under 18.
        timeZone:
          type:
            - string
            - "null"
          maxLength: 64
          description: Such as America/Chicago. With null, a night's day lasts until it
            has ended everywhere.
        programLocked:
          type: boolean
          description: Its secretaries can't change `programId`. It is set when a manager
            or an admin gives the league a program.
        programId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        ownProgramId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The league's own awards, beside those of `programId`.
        noTap:
          type: boolean
          description: Its scores earn no awards, and use up none.
        establishGames:
          type: integer
          minimum: 0
          maximum: 200
          description: Games after which a bowler's own average counts. 12 by default.
        carryOverGames:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 200
          description: For a final average to carry into next season. Null is
            `establishGames`.
        preBowlsCount:
          $ref: "#/components/schemas/PreBowlTime"
          description: When a pre-bowl enters the average. `whenBowled` by default.
        handicap:
          oneOf:
            - $ref: "#/components/schemas/HandicapChanges"
            - type: "null"
        teamSize:
          type: integer
          minimum: 1
          maximum: 10
          description: 4 by default.
        legalLineup:
          type: integer
          minimum: 1
          maximum: 10
          description: With fewer bowlers present, a team forfeits the game. By default
            half of `teamSize`, rounded up.
        gamesPerNight:
          type: integer
          minimum: 1
          maximum: 12
          description: 3 by default.
        seriesGames:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 12
          description: Of a high series. Null is `gamesPerNight`.
        absenteePenalty:
          type: integer
          minimum: 0
          maximum: 300
          description: Pins taken from an absent bowler's average. 10 by default.
        absenteePercent:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 100
          description: Taken from the average in place of `absenteePenalty`.
        absenteeTieBreak:
          $ref: "#/components/schemas/AbsenteeTieBreak"
          description: Between absent regulars with as many games.
        vacancyScore:
          type: integer
          minimum: 0
          maximum: 300
          description: 120 by default.
        vacancies:
          type: array
          items:
            type: object
            required:
              - score
            properties:
              score:
                type: integer
                minimum: 0
                maximum: 300
              teamId:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              gender:
                $ref: "#/components/schemas/Gender"
            additionalProperties: false
          maxItems: 600
          description: The first that fits replaces `vacancyScore`.
        pointsPerGame:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
          description: 1 by default.
        pointsForTotal:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
          description: 1 by default.
        matchPlay:
          oneOf:
            - $ref: "#/components/schemas/MatchPlayChanges"
            - type: "null"
        petersonPins:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1000
          description: Each position earns a point for every so many pins with handicap.
        againstForfeit:
          $ref: "#/components/schemas/WalkoverPoints"
          description: The points of a team whose opponents forfeit. `earned` by default.
        againstLateForfeit:
          oneOf:
            - $ref: "#/components/schemas/WalkoverPoints"
            - type: "null"
          description: The same, where both teams had bowled. `given` by default. Null is
            `againstForfeit`.
        onBye:
          $ref: "#/components/schemas/WalkoverPoints"
          description: The points of a team with a bye. `earned` by default.
        earningMargin:
          type: integer
          minimum: 0
          maximum: 300
          description: "`earned` points need the averages less this a bowler. 10 by
            default."
        rollOffBy:
          $ref: "#/components/schemas/RollOffDecider"
          description: "`points` by default."
        prizes:
          $ref: "#/components/schemas/PrizeRulesChanges"
      title: LeagueChanges
      additionalProperties: false
    ChangedLeague:
      type: object
      required:
        - id
        - name
        - publicNames
        - timeZone
        - programLocked
        - programId
        - ownProgramId
        - noTap
        - establishGames
        - carryOverGames
        - preBowlsCount
        - handicap
        - teamSize
        - legalLineup
        - gamesPerNight
        - seriesGames
        - absenteePenalty
        - absenteePercent
        - absenteeTieBreak
        - vacancyScore
        - vacancies
        - pointsPerGame
        - pointsForTotal
        - matchPlay
        - petersonPins
        - againstForfeit
        - againstLateForfeit
        - onBye
        - earningMargin
        - rollOffBy
        - prizes
        - amendments
        - earlierSeasons
        - changes
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        publicNames:
          $ref: "#/components/schemas/PublicNames"
          description: How names are shown to all but the league's secretaries and admins.
            `short` is "Ann L.", and `auto` is short while a member is under 18.
        timeZone:
          type:
            - string
            - "null"
          maxLength: 64
          description: Such as America/Chicago. With null, a night's day lasts until it
            has ended everywhere.
        programLocked:
          type: boolean
          description: Its secretaries can't change `programId`. It is set when a manager
            or an admin gives the league a program.
        programId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        ownProgramId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The league's own awards, beside those of `programId`.
        noTap:
          type: boolean
          description: Its scores earn no awards, and use up none.
        establishGames:
          type: integer
          minimum: 0
          maximum: 200
          description: Games after which a bowler's own average counts. 12 by default.
        carryOverGames:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 200
          description: For a final average to carry into next season. Null is
            `establishGames`.
        preBowlsCount:
          $ref: "#/components/schemas/PreBowlTime"
          description: When a pre-bowl enters the average. `whenBowled` by default.
        handicap:
          oneOf:
            - $ref: "#/components/schemas/Handicap"
            - type: "null"
        teamSize:
          type: integer
          minimum: 1
          maximum: 10
          description: 4 by default.
        legalLineup:
          type: integer
          minimum: 1
          maximum: 10
          description: With fewer bowlers present, a team forfeits the game. By default
            half of `teamSize`, rounded up.
        gamesPerNight:
          type: integer
          minimum: 1
          maximum: 12
          description: 3 by default.
        seriesGames:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 12
          description: Of a high series. Null is `gamesPerNight`.
        absenteePenalty:
          type: integer
          minimum: 0
          maximum: 300
          description: Pins taken from an absent bowler's average. 10 by default.
        absenteePercent:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 100
          description: Taken from the average in place of `absenteePenalty`.
        absenteeTieBreak:
          $ref: "#/components/schemas/AbsenteeTieBreak"
          description: Between absent regulars with as many games.
        vacancyScore:
          type: integer
          minimum: 0
          maximum: 300
          description: 120 by default.
        vacancies:
          type: array
          items:
            type: object
            required:
              - score
            properties:
              score:
                type: integer
                minimum: 0
                maximum: 300
              teamId:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              gender:
                $ref: "#/components/schemas/Gender"
            additionalProperties: false
          maxItems: 600
          description: The first that fits replaces `vacancyScore`.
        pointsPerGame:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
          description: 1 by default.
        pointsForTotal:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
          description: 1 by default.
        matchPlay:
          oneOf:
            - $ref: "#/components/schemas/MatchPlay"
            - type: "null"
        petersonPins:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1000
          description: Each position earns a point for every so many pins with handicap.
        againstForfeit:
          $ref: "#/components/schemas/WalkoverPoints"
          description: The points of a team whose opponents forfeit. `earned` by default.
        againstLateForfeit:
          oneOf:
            - $ref: "#/components/schemas/WalkoverPoints"
            - type: "null"
          description: The same, where both teams had bowled. `given` by default. Null is
            `againstForfeit`.
        onBye:
          $ref: "#/components/schemas/WalkoverPoints"
          description: The points of a team with a bye. `earned` by default.
        earningMargin:
          type: integer
          minimum: 0
          maximum: 300
          description: "`earned` points need the averages less this a bowler. 10 by
            default."
        rollOffBy:
          $ref: "#/components/schemas/RollOffDecider"
          description: "`points` by default."
        prizes:
          $ref: "#/components/schemas/PrizeRules"
        amendments:
          type: array
          items:
            $ref: "#/components/schemas/Amendment"
          description: The rules as they were set, in order of the date from which they
            hold. The fields above are the last.
        earlierSeasons:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          description: The leagues that this one continues, oldest first.
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: ChangedLeague
    LeagueVersion:
      type: object
      required:
        - version
      properties:
        version:
          type: string
          description: It differs after any change to the league's scores, schedule,
            roster or rules.
      additionalProperties: false
      title: LeagueVersion
    NextSeason:
      type: object
      required:
        - name
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: NextSeason
    StartedSeason:
      type: object
      required:
        - id
        - name
        - publicNames
        - timeZone
        - programLocked
        - programId
        - ownProgramId
        - noTap
        - establishGames
        - carryOverGames
        - preBowlsCount
        - handicap
        - teamSize
        - legalLineup
        - gamesPerNight
        - seriesGames
        - absenteePenalty
        - absenteePercent
        - absenteeTieBreak
        - vacancyScore
        - vacancies
        - pointsPerGame
        - pointsForTotal
        - matchPlay
        - petersonPins
        - againstForfeit
        - againstLateForfeit
        - onBye
        - earningMargin
        - rollOffBy
        - prizes
        - amendments
        - earlierSeasons
        - keptAverages
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        publicNames:
          $ref: "#/components/schemas/PublicNames"
          description: How names are shown to all but the league's secretaries and admins.
            `short` is "Ann L.", and `auto` is short while a member is under 18.
        timeZone:
          type:
            - string
            - "null"
          maxLength: 64
          description: Such as America/Chicago. With null, a night's day lasts until it
            has ended everywhere.
        programLocked:
          type: boolean
          description: Its secretaries can't change `programId`. It is set when a manager
            or an admin gives the league a program.
        programId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        ownProgramId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The league's own awards, beside those of `programId`.
        noTap:
          type: boolean
          description: Its scores earn no awards, and use up none.
        establishGames:
          type: integer
          minimum: 0
          maximum: 200
          description: Games after which a bowler's own average counts. 12 by default.
        carryOverGames:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 200
          description: For a final average to carry into next season. Null is
            `establishGames`.
        preBowlsCount:
          $ref: "#/components/schemas/PreBowlTime"
          description: When a pre-bowl enters the average. `whenBowled` by default.
        handicap:
          oneOf:
            - $ref: "#/components/schemas/Handicap"
            - type: "null"
        teamSize:
          type: integer
          minimum: 1
          maximum: 10
          description: 4 by default.
        legalLineup:
          type: integer
          minimum: 1
          maximum: 10
          description: With fewer bowlers present, a team forfeits the game. By default
            half of `teamSize`, rounded up.
        gamesPerNight:
          type: integer
          minimum: 1
          maximum: 12
          description: 3 by default.
        seriesGames:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 12
          description: Of a high series. Null is `gamesPerNight`.
        absenteePenalty:
          type: integer
          minimum: 0
          maximum: 300
          description: Pins taken from an absent bowler's average. 10 by default.
        absenteePercent:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 100
          description: Taken from the average in place of `absenteePenalty`.
        absenteeTieBreak:
          $ref: "#/components/schemas/AbsenteeTieBreak"
          description: Between absent regulars with as many games.
        vacancyScore:
          type: integer
          minimum: 0
          maximum: 300
          description: 120 by default.
        vacancies:
          type: array
          items:
            type: object
            required:
              - score
            properties:
              score:
                type: integer
                minimum: 0
                maximum: 300
              teamId:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              gender:
                $ref: "#/components/schemas/Gender"
            additionalProperties: false
          maxItems: 600
          description: The first that fits replaces `vacancyScore`.
        pointsPerGame:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
          description: 1 by default.
        pointsForTotal:
          type: number
          minimum: 0
          maximum: 100
          multipleOf: 0.5
          description: 1 by default.
        matchPlay:
          oneOf:
            - $ref: "#/components/schemas/MatchPlay"
            - type: "null"
        petersonPins:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1000
          description: Each position earns a point for every so many pins with handicap.
        againstForfeit:
          $ref: "#/components/schemas/WalkoverPoints"
          description: The points of a team whose opponents forfeit. `earned` by default.
        againstLateForfeit:
          oneOf:
            - $ref: "#/components/schemas/WalkoverPoints"
            - type: "null"
          description: The same, where both teams had bowled. `given` by default. Null is
            `againstForfeit`.
        onBye:
          $ref: "#/components/schemas/WalkoverPoints"
          description: The points of a team with a bye. `earned` by default.
        earningMargin:
          type: integer
          minimum: 0
          maximum: 300
          description: "`earned` points need the averages less this a bowler. 10 by
            default."
        rollOffBy:
          $ref: "#/components/schemas/RollOffDecider"
          description: "`points` by default."
        prizes:
          $ref: "#/components/schemas/PrizeRules"
        amendments:
          type: array
          items:
            $ref: "#/components/schemas/Amendment"
          description: The rules as they were set, in order of the date from which they
            hold. The fields above are the last.
        earlierSeasons:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          description: The leagues that this one continues, oldest first.
        keptAverages:
          type: array
          items:
            type: object
            required:
              - bowlerId
              - name
              - games
              - average
              - enteringAverage
            properties:
              bowlerId:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              name:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
              games:
                type: integer
              average:
                type:
                  - integer
                  - "null"
                minimum: 0
                maximum: 300
              enteringAverage:
                type:
                  - integer
                  - "null"
                minimum: 0
                maximum: 300
            additionalProperties: false
          description: The members with too few games for their final average to carry over.
      additionalProperties: false
      title: StartedSeason
    Member:
      type: object
      required:
        - leagueId
        - bowlerId
        - name
        - enteringAverage
        - teamId
        - teams
        - division
      properties:
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        enteringAverage:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 300
        teamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        teams:
          type: array
          items:
            type: object
            required:
              - teamId
              - from
            properties:
              teamId:
                type:
                  - string
                  - "null"
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              from:
                type:
                  - string
                  - "null"
                format: date
                pattern: ^(19|20|21)
                examples:
                  - 2026-09-08
            additionalProperties: false
          description: Each holds until the next. A newcomer's first series counts for
            their team even if it is earlier.
        division:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        birthDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Not in the future.
        gender:
          oneOf:
            - $ref: "#/components/schemas/Gender"
            - type: "null"
        memberNumber:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 40
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: Member
    MemberList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Member"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: MemberList
    Enrolment:
      type: object
      properties:
        enteringAverage:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 300
        teamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        teamFrom:
          type: string
          pattern: ^((19|20|21)\d\d-\d\d-\d\d|next|start)$
          description: A date, `next` for the first week that is not yet bowled, or
            `start` for the whole season.
          examples:
            - next
        division:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: Enrolment
    ChangedMember:
      type: object
      required:
        - leagueId
        - bowlerId
        - name
        - enteringAverage
        - teamId
        - teams
        - division
        - changes
      properties:
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        enteringAverage:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 300
        teamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        teams:
          type: array
          items:
            type: object
            required:
              - teamId
              - from
            properties:
              teamId:
                type:
                  - string
                  - "null"
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              from:
                type:
                  - string
                  - "null"
                format: date
                pattern: ^(19|20|21)
                examples:
                  - 2026-09-08
            additionalProperties: false
          description: Each holds until the next. A newcomer's first series counts for
            their team even if it is earlier.
        division:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        birthDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Not in the future.
        gender:
          oneOf:
            - $ref: "#/components/schemas/Gender"
            - type: "null"
        memberNumber:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 40
          pattern: ^[^\p{Cc}\p{Cs}]*$
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: ChangedMember
    TeamName:
      type: object
      required:
        - name
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        number:
          type: integer
          minimum: 1
          maximum: 999
        division:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        withdrawnFrom:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: From this date on, its opponents have a bye.
      additionalProperties: false
      title: TeamName
    Team:
      type: object
      required:
        - id
        - leagueId
        - name
        - number
        - division
        - withdrawnFrom
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        number:
          type: integer
          minimum: 1
          maximum: 999
        division:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        withdrawnFrom:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: From this date on, its opponents have a bye.
      additionalProperties: false
      title: Team
    TeamList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Team"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: TeamList
    TeamChanges:
      type: object
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        number:
          type: integer
          minimum: 1
          maximum: 999
        division:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        withdrawnFrom:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: From this date on, its opponents have a bye.
      title: TeamChanges
      additionalProperties: false
    ChangedTeam:
      type: object
      required:
        - id
        - leagueId
        - name
        - number
        - division
        - withdrawnFrom
        - changes
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        number:
          type: integer
          minimum: 1
          maximum: 999
        division:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        withdrawnFrom:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: From this date on, its opponents have a bye.
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: ChangedTeam
    WeekKind:
      type: string
      enum:
        - regular
        - position
        - rollOff
      title: WeekKind
    Pairing:
      type: object
      required:
        - lane
        - teamIds
      properties:
        lane:
          type: integer
          minimum: 1
          maximum: 600
          description: The left lane of the pair.
        teamIds:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          minItems: 1
          maxItems: 2
          description: One team alone has a bye.
        postponedTo:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Its series keep the week's date as `contestDate`.
      additionalProperties: false
      title: Pairing
    Week:
      type: object
      required:
        - number
        - date
        - kind
        - startsPart
        - isOver
        - pairings
        - byeTeamId
      properties:
        number:
          type: integer
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        kind:
          $ref: "#/components/schemas/WeekKind"
          description: A roll-off counts in averages, but not in the standings.
        startsPart:
          type: boolean
          description: Points start again with this week.
        isOver:
          type: boolean
          description: The night is over, so its matches count as they stand.
        pairings:
          type: array
          items:
            $ref: "#/components/schemas/Pairing"
          maxItems: 200
        byeTeamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
      additionalProperties: false
      title: Week
    WeekList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Week"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: WeekList
    SchedulePlan:
      type: object
      required:
        - startDate
        - weeks
      properties:
        startDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        weeks:
          type: integer
          minimum: 1
          maximum: 104
        firstWeek:
          type: integer
          minimum: 1
          maximum: 104
          description: The number of the first, for a league that moves here in mid-season.
        everyWeeks:
          type: integer
          minimum: 1
          maximum: 4
          description: 2 for every other week.
        firstLane:
          type: integer
          minimum: 1
          maximum: 199
        skipDates:
          type: array
          items:
            type: string
            format: date
            pattern: ^(19|20|21)
            examples:
              - 2026-09-08
          maxItems: 52
        positionRounds:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 104
          maxItems: 104
          description: These weeks are left to be paired from the standings.
        partsFrom:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 104
          maxItems: 104
          description: Points start again with these weeks.
      additionalProperties: false
      title: SchedulePlan
    NewWeek:
      type: object
      required:
        - date
      properties:
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        kind:
          $ref: "#/components/schemas/WeekKind"
          description: A roll-off counts in averages, but not in the standings.
        startsPart:
          type: boolean
          description: Points start again with this week.
        isOver:
          type: boolean
          description: The night is over, so its matches count as they stand.
        pairings:
          type: array
          items:
            $ref: "#/components/schemas/Pairing"
          maxItems: 200
        byeTeamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
      additionalProperties: false
      title: NewWeek
    ChangedWeek:
      type: object
      required:
        - number
        - date
        - kind
        - startsPart
        - isOver
        - pairings
        - byeTeamId
        - changes
      properties:
        number:
          type: integer
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        kind:
          $ref: "#/components/schemas/WeekKind"
          description: A roll-off counts in averages, but not in the standings.
        startsPart:
          type: boolean
          description: Points start again with this week.
        isOver:
          type: boolean
          description: The night is over, so its matches count as they stand.
        pairings:
          type: array
          items:
            $ref: "#/components/schemas/Pairing"
          maxItems: 200
        byeTeamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: ChangedWeek
    WeekChanges:
      type: object
      properties:
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        kind:
          $ref: "#/components/schemas/WeekKind"
          description: A roll-off counts in averages, but not in the standings.
        startsPart:
          type: boolean
          description: Points start again with this week.
        isOver:
          type: boolean
          description: The night is over, so its matches count as they stand.
        pairings:
          type: array
          items:
            $ref: "#/components/schemas/Pairing"
          maxItems: 200
        byeTeamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
      title: WeekChanges
      additionalProperties: false
    PairingRequest:
      type: object
      properties:
        firstLane:
          type: integer
          minimum: 1
          maximum: 199
      additionalProperties: false
      title: PairingRequest
    BowledGame:
      title: BowledGame
      type: object
      properties:
        rolls:
          type: array
          items:
            type: integer
          maxItems: 30
        frames:
          type: string
          maxLength: 200
          examples:
            - X 7/ 9- X -8 S8/ F6 X X X81
        teamOnly:
          type: integer
          minimum: 0
          maximum: 300
      additionalProperties: false
      minProperties: 1
      maxProperties: 1
    NewSeries:
      type: object
      required:
        - bowlerId
        - contestDate
        - games
      properties:
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        contestDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowledOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        squad:
          type: integer
          minimum: 1
          maximum: 99
        unopposed:
          type: boolean
        teamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        games:
          type: array
          items:
            oneOf:
              - type: integer
                minimum: 0
                maximum: 300
              - type: "null"
              - $ref: "#/components/schemas/BowledGame"
            description: A score, null for a game not bowled, the game ball by ball as
              either `rolls` or `frames`, or a `teamOnly` score, which counts in
              its match but in no average or award.
          minItems: 1
          maxItems: 12
      additionalProperties: false
      title: NewSeries
    SavedSeries:
      type: object
      required:
        - id
        - leagueId
        - bowlerId
        - contestDate
        - bowledOn
        - squad
        - unopposed
        - teamId
        - games
        - scores
        - total
        - average
        - awards
        - changes
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        contestDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowledOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        squad:
          type: integer
          minimum: 1
          maximum: 99
        unopposed:
          type: boolean
        teamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        games:
          type: array
          items:
            oneOf:
              - type: integer
                minimum: 0
                maximum: 300
              - type: "null"
              - $ref: "#/components/schemas/BowledGame"
            description: A score, null for a game not bowled, the game ball by ball as
              either `rolls` or `frames`, or a `teamOnly` score, which counts in
              its match but in no average or award.
          minItems: 1
          maxItems: 12
        scores:
          type: array
          items:
            type:
              - integer
              - "null"
        total:
          type: integer
        average:
          type:
            - integer
            - "null"
          description: The average going into the series.
        awards:
          type: array
          items:
            $ref: "#/components/schemas/Award"
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: SavedSeries
    Series:
      type: object
      required:
        - id
        - leagueId
        - bowlerId
        - contestDate
        - bowledOn
        - squad
        - unopposed
        - teamId
        - games
        - scores
        - total
        - average
        - awards
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        contestDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowledOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        squad:
          type: integer
          minimum: 1
          maximum: 99
        unopposed:
          type: boolean
        teamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        games:
          type: array
          items:
            oneOf:
              - type: integer
                minimum: 0
                maximum: 300
              - type: "null"
              - $ref: "#/components/schemas/BowledGame"
            description: A score, null for a game not bowled, the game ball by ball as
              either `rolls` or `frames`, or a `teamOnly` score, which counts in
              its match but in no average or award.
          minItems: 1
          maxItems: 12
        scores:
          type: array
          items:
            type:
              - integer
              - "null"
        total:
          type: integer
        average:
          type:
            - integer
            - "null"
          description: The average going into the series.
        awards:
          type: array
          items:
            $ref: "#/components/schemas/Award"
      additionalProperties: false
      title: Series
    SeriesList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Series"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: SeriesList
    LaneGame:
      type: object
      required:
        - game
      properties:
        memberNumber:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 40
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Of a member of the league.
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        teamId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: For a substitute.
        game:
          type: integer
          minimum: 1
          maximum: 12
        score:
          type: integer
          minimum: 0
          maximum: 300
        frames:
          type: string
          maxLength: 200
          examples:
            - X 7/ 9- X -8 S8/ F6 X X X81
      additionalProperties: false
      title: LaneGame
    LaneGames:
      type: object
      required:
        - contestDate
        - games
      properties:
        contestDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        squad:
          type: integer
          minimum: 1
          maximum: 99
        games:
          type: array
          items:
            $ref: "#/components/schemas/LaneGame"
          minItems: 1
          maxItems: 1000
      additionalProperties: false
      title: LaneGames
    SavedGames:
      type: object
      required:
        - items
        - kept
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Series"
          description: Each bowler's series as it is now, with its awards.
        kept:
          type: array
          items:
            type: integer
          description: The places in `games` of those that were passed over, since someone
            else has corrected, moved or deleted that very game.
      additionalProperties: false
      title: SavedGames
    NightMove:
      type: object
      required:
        - from
        - to
      properties:
        from:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        to:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
      additionalProperties: false
      title: NightMove
    MovedNight:
      type: object
      required:
        - series
        - lineups
        - recordedAwards
        - changes
      properties:
        series:
          type: integer
          description: How many moved, like `lineups` and `recordedAwards`.
        lineups:
          type: integer
        recordedAwards:
          type: integer
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: MovedNight
    SeriesCorrection:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        contestDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowledOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        squad:
          type: integer
          minimum: 1
          maximum: 99
        unopposed:
          type: boolean
        teamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        games:
          type: array
          items:
            oneOf:
              - type: integer
                minimum: 0
                maximum: 300
              - type: "null"
              - $ref: "#/components/schemas/BowledGame"
            description: A score, null for a game not bowled, the game ball by ball as
              either `rolls` or `frames`, or a `teamOnly` score, which counts in
              its match but in no average or award.
          minItems: 1
          maxItems: 12
        scores:
          type: array
          items:
            type:
              - integer
              - "null"
        total:
          type: integer
        average:
          type:
            - integer
            - "null"
          description: The average going into the series.
        awards:
          type: array
          items: {}
      additionalProperties: false
      title: SeriesCorrection
    Check:
      type: object
      required:
        - code
        - name
        - earned
        - reason
      properties:
        code:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        earned:
          type: boolean
        reason:
          type: string
      additionalProperties: false
      title: Check
      examples:
        - code: game-200
          name: 200 game
          earned: false
          reason: average 163 is above the limit of 160
    CheckList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Check"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: CheckList
    SeriesFacts:
      type: object
      required:
        - bowlerId
        - contestDate
        - bowledOn
        - squad
        - unopposed
        - teamId
        - games
      properties:
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        contestDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowledOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        squad:
          type: integer
          minimum: 1
          maximum: 99
        unopposed:
          type: boolean
        teamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        games:
          type: array
          items:
            oneOf:
              - type: integer
                minimum: 0
                maximum: 300
              - type: "null"
              - $ref: "#/components/schemas/BowledGame"
            description: A score, null for a game not bowled, the game ball by ball as
              either `rolls` or `frames`, or a `teamOnly` score, which counts in
              its match but in no average or award.
          minItems: 1
          maxItems: 12
      additionalProperties: false
      title: SeriesFacts
    Correction:
      type: object
      required:
        - id
        - at
        - keyId
        - keyName
        - before
        - after
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        at:
          type: string
          format: date-time
        keyId:
          type: string
        keyName:
          type: string
        before:
          $ref: "#/components/schemas/SeriesFacts"
        after:
          oneOf:
            - $ref: "#/components/schemas/SeriesFacts"
            - type: "null"
      additionalProperties: false
      title: Correction
    CorrectionList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Correction"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: CorrectionList
    DeclaredForfeit:
      type: object
      required:
        - reason
      properties:
        reason:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 200
          pattern: ^[^\p{Cc}\p{Cs}]*$
        games:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 12
          minItems: 1
          uniqueItems: true
          description: Every game by default.
      additionalProperties: false
      title: DeclaredForfeit
    PointsOverride:
      type: object
      required:
        - points
        - reason
      properties:
        points:
          type: number
          minimum: 0
          maximum: 100000
          multipleOf: 0.5
        reason:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 200
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: PointsOverride
    MatchBowler:
      type: object
      required:
        - bowlerId
        - name
        - isRegular
        - average
        - handicap
        - scores
        - teamOnly
      properties:
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        isRegular:
          type: boolean
        average:
          type:
            - integer
            - "null"
        handicap:
          type:
            - integer
            - "null"
        scores:
          type: array
          items:
            type:
              - integer
              - "null"
        teamOnly:
          type: array
          items:
            type: boolean
          description: For each game, whether it counts in no average.
      additionalProperties: false
      title: MatchBowler
    PlaceKind:
      type: string
      enum:
        - bowled
        - substitute
        - absent
        - vacancy
      title: PlaceKind
    ExplainedPlace:
      type: object
      required:
        - kind
        - bowlerId
        - score
        - handicap
        - name
        - average
        - reason
      properties:
        kind:
          $ref: "#/components/schemas/PlaceKind"
        bowlerId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        score:
          type: integer
        handicap:
          type: integer
        name:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        average:
          type: integer
        reason:
          type: string
      additionalProperties: false
      title: ExplainedPlace
    PointLine:
      type: object
      required:
        - system
        - game
        - position
        - won
        - lost
        - unearned
        - reason
      properties:
        system:
          type: string
          enum:
            - team
            - matchPlay
            - peterson
        game:
          type:
            - integer
            - "null"
          description: From 1, or null for the total.
        position:
          type:
            - integer
            - "null"
          description: From 1, or null for the team.
        won:
          type: number
        lost:
          type: number
        unearned:
          type: number
        reason:
          type: string
      additionalProperties: false
      title: PointLine
    ExplainedSide:
      type: object
      required:
        - teamId
        - handicaps
        - games
        - forfeited
        - total
        - scratchTotal
        - points
        - pointsLost
        - pointsUnearned
        - forfeit
        - override
        - name
        - number
        - pending
        - positions
        - absentees
        - bowlers
        - leftOut
        - lineups
        - remarks
        - pointLines
      properties:
        teamId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        handicaps:
          type: array
          items:
            type: integer
          description: The whole team's, in each game.
        games:
          type: array
          items:
            type: integer
        forfeited:
          type: array
          items:
            type: boolean
        total:
          type: integer
        scratchTotal:
          type: integer
        points:
          type: number
        pointsLost:
          type: number
        pointsUnearned:
          type: number
        forfeit:
          oneOf:
            - $ref: "#/components/schemas/DeclaredForfeit"
            - type: "null"
        override:
          oneOf:
            - $ref: "#/components/schemas/PointsOverride"
            - type: "null"
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        number:
          type: integer
        pending:
          type: array
          items:
            type: boolean
          description: For each game, whether a team is still to finish it.
        positions:
          type: array
          items:
            type: array
            items:
              type:
                - string
                - "null"
              pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
              examples:
                - 0mjl8x2k40000f3k9q1z7d
            maxItems: 10
          maxItems: 12
          description: "For each game, who holds each position: a bowler's id, `vacancy`,
            `vacancy-female`, `vacancy-male`, `vacancy-other`, or null for the
            rules to fill. The last row goes on for later games."
        absentees:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          maxItems: 10
          uniqueItems: true
          description: Their absent scores are used first.
        bowlers:
          type: array
          items:
            $ref: "#/components/schemas/MatchBowler"
          description: The night's roster, then substitutes.
        leftOut:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          description: Bowlers for whom there is no place, until a lineup says who counts.
        lineups:
          type: array
          items:
            type: array
            items:
              $ref: "#/components/schemas/ExplainedPlace"
        remarks:
          type: array
          items:
            type:
              - string
              - "null"
          description: "On each game: a forfeit, or the team's handicap."
        pointLines:
          type: array
          items:
            $ref: "#/components/schemas/PointLine"
      additionalProperties: false
      title: ExplainedSide
    ExplainedMatch:
      type: object
      required:
        - week
        - date
        - squad
        - lane
        - kind
        - postponedTo
        - hasTakenPlace
        - isCarried
        - teams
      properties:
        week:
          type: integer
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        squad:
          type: integer
        lane:
          type: integer
          description: 0 for the week's bye.
        kind:
          $ref: "#/components/schemas/WeekKind"
        postponedTo:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        hasTakenPlace:
          type: boolean
          description: Until then its figures are those so far, and count nowhere.
        isCarried:
          type: boolean
          description: Carried totals stand for it.
        teams:
          type: array
          items:
            $ref: "#/components/schemas/ExplainedSide"
      additionalProperties: false
      title: ExplainedMatch
    ExplainedMatchList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ExplainedMatch"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: ExplainedMatchList
    DeclaredForfeitChanges:
      type: object
      properties:
        reason:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 200
          pattern: ^[^\p{Cc}\p{Cs}]*$
        games:
          type:
            - array
            - "null"
          items:
            type: integer
            minimum: 1
            maximum: 12
          minItems: 1
          uniqueItems: true
          description: Every game by default.
      additionalProperties: false
      title: DeclaredForfeitChanges
    PointsOverrideChanges:
      type: object
      properties:
        points:
          type: number
          minimum: 0
          maximum: 100000
          multipleOf: 0.5
        reason:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 200
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: PointsOverrideChanges
    LineupChanges:
      type: object
      properties:
        positions:
          type: array
          items:
            type: array
            items:
              type:
                - string
                - "null"
              pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
              examples:
                - 0mjl8x2k40000f3k9q1z7d
            maxItems: 10
          maxItems: 12
          description: "For each game, who holds each position: a bowler's id, `vacancy`,
            `vacancy-female`, `vacancy-male`, `vacancy-other`, or null for the
            rules to fill. The last row goes on for later games."
        absentees:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          maxItems: 10
          uniqueItems: true
          description: Their absent scores are used first.
        forfeit:
          oneOf:
            - $ref: "#/components/schemas/DeclaredForfeitChanges"
            - type: "null"
        override:
          oneOf:
            - $ref: "#/components/schemas/PointsOverrideChanges"
            - type: "null"
      title: LineupChanges
      additionalProperties: false
    ChangedMatch:
      type: object
      required:
        - week
        - date
        - squad
        - lane
        - kind
        - postponedTo
        - hasTakenPlace
        - isCarried
        - teams
        - changes
      properties:
        week:
          type: integer
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        squad:
          type: integer
        lane:
          type: integer
          description: 0 for the week's bye.
        kind:
          $ref: "#/components/schemas/WeekKind"
        postponedTo:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        hasTakenPlace:
          type: boolean
          description: Until then its figures are those so far, and count nowhere.
        isCarried:
          type: boolean
          description: Carried totals stand for it.
        teams:
          type: array
          items:
            $ref: "#/components/schemas/ExplainedSide"
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: ChangedMatch
    Question:
      type: object
      required:
        - cause
        - bowlerId
        - name
        - date
        - week
        - teamId
        - message
      properties:
        cause:
          type: string
          enum:
            - offSchedule
            - noTeam
            - noMatch
            - waiting
            - noPlace
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        week:
          type:
            - integer
            - "null"
        teamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        message:
          type: string
      additionalProperties: false
      title: Question
    QuestionList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Question"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: QuestionList
    NewAdjustment:
      type: object
      required:
        - date
        - reason
      properties:
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: It counts after this date's games.
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        teamId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        pins:
          type: integer
          minimum: -2000000
          maximum: 2000000
        games:
          type: integer
          minimum: -2000
          maximum: 2000
          description: A bowler's or, in carried totals, a team's.
        handicapPins:
          type: integer
          minimum: -2000000
          maximum: 2000000
          description: A team's, added to its pins with handicap alone.
        points:
          type: number
          minimum: -100000
          maximum: 100000
          multipleOf: 0.5
          description: A team's.
        pointsLost:
          type: number
          minimum: -100000
          maximum: 100000
          multipleOf: 0.5
          description: A team's.
        pointsUnearned:
          type: number
          minimum: -100000
          maximum: 100000
          multipleOf: 0.5
          description: A team's.
        highGame:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        highSeries:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        highHandicapGame:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        highHandicapSeries:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        carried:
          type: boolean
          description: These are totals that stand for every week up to the date, so
            nothing in those weeks counts again. Left out, it is true where they
            come before all of the league's scores, and they or others of that
            date have more than one night's games or a match's points. If a
            league that began elsewhere has scores by then, it must be given.
        reason:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 200
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: NewAdjustment
    ChangedAdjustment:
      type: object
      required:
        - id
        - leagueId
        - date
        - bowlerId
        - teamId
        - pins
        - games
        - handicapPins
        - points
        - pointsLost
        - pointsUnearned
        - highGame
        - highSeries
        - highHandicapGame
        - highHandicapSeries
        - carried
        - reason
        - changes
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowlerId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        teamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        pins:
          type: integer
          minimum: -2000000
          maximum: 2000000
        games:
          type: integer
          minimum: -2000
          maximum: 2000
          description: A bowler's or, in carried totals, a team's.
        handicapPins:
          type: integer
          minimum: -2000000
          maximum: 2000000
          description: A team's, added to its pins with handicap alone.
        points:
          type: number
          minimum: -100000
          maximum: 100000
          multipleOf: 0.5
          description: A team's.
        pointsLost:
          type: number
          minimum: -100000
          maximum: 100000
          multipleOf: 0.5
          description: A team's.
        pointsUnearned:
          type: number
          minimum: -100000
          maximum: 100000
          multipleOf: 0.5
          description: A team's.
        highGame:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        highSeries:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        highHandicapGame:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        highHandicapSeries:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        carried:
          type: boolean
          description: These are totals that stand for every week up to the date, so
            nothing in those weeks counts again. Left out, it is true where they
            come before all of the league's scores, and they or others of that
            date have more than one night's games or a match's points. If a
            league that began elsewhere has scores by then, it must be given.
        reason:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 200
          pattern: ^[^\p{Cc}\p{Cs}]*$
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: ChangedAdjustment
    Adjustment:
      type: object
      required:
        - id
        - leagueId
        - date
        - bowlerId
        - teamId
        - pins
        - games
        - handicapPins
        - points
        - pointsLost
        - pointsUnearned
        - highGame
        - highSeries
        - highHandicapGame
        - highHandicapSeries
        - carried
        - reason
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowlerId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        teamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        pins:
          type: integer
          minimum: -2000000
          maximum: 2000000
        games:
          type: integer
          minimum: -2000
          maximum: 2000
          description: A bowler's or, in carried totals, a team's.
        handicapPins:
          type: integer
          minimum: -2000000
          maximum: 2000000
          description: A team's, added to its pins with handicap alone.
        points:
          type: number
          minimum: -100000
          maximum: 100000
          multipleOf: 0.5
          description: A team's.
        pointsLost:
          type: number
          minimum: -100000
          maximum: 100000
          multipleOf: 0.5
          description: A team's.
        pointsUnearned:
          type: number
          minimum: -100000
          maximum: 100000
          multipleOf: 0.5
          description: A team's.
        highGame:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        highSeries:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        highHandicapGame:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        highHandicapSeries:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        carried:
          type: boolean
          description: These are totals that stand for every week up to the date, so
            nothing in those weeks counts again. Left out, it is true where they
            come before all of the league's scores, and they or others of that
            date have more than one night's games or a match's points. If a
            league that began elsewhere has scores by then, it must be given.
        reason:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 200
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: Adjustment
    AdjustmentList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Adjustment"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: AdjustmentList
    CarriedTotal:
      type: object
      properties:
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        teamId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        pins:
          type: integer
          minimum: -2000000
          maximum: 2000000
        games:
          type: integer
          minimum: -2000
          maximum: 2000
          description: A bowler's or, in carried totals, a team's.
        handicapPins:
          type: integer
          minimum: -2000000
          maximum: 2000000
          description: A team's, added to its pins with handicap alone.
        points:
          type: number
          minimum: -100000
          maximum: 100000
          multipleOf: 0.5
          description: A team's.
        pointsLost:
          type: number
          minimum: -100000
          maximum: 100000
          multipleOf: 0.5
          description: A team's.
        pointsUnearned:
          type: number
          minimum: -100000
          maximum: 100000
          multipleOf: 0.5
          description: A team's.
        highGame:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        highSeries:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        highHandicapGame:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
        highHandicapSeries:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 72000
          description: In carried totals.
      additionalProperties: false
      title: CarriedTotal
    CarriedTotals:
      type: object
      required:
        - date
        - totals
      properties:
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Of the last night that they count.
        totals:
          type: array
          items:
            $ref: "#/components/schemas/CarriedTotal"
          maxItems: 5000
          description: Each a bowler's or a team's.
      additionalProperties: false
      title: CarriedTotals
      examples:
        - date: 2026-11-03
          totals:
            - bowlerId: 0mjl8x2k40000f3k9q1z7d
              pins: 4050
              games: 27
              highGame: 279
    SavedCarriedTotals:
      type: object
      required:
        - date
        - totals
        - changes
      properties:
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Of the last night that they count.
        totals:
          type: array
          items:
            $ref: "#/components/schemas/CarriedTotal"
          maxItems: 5000
          description: Each a bowler's or a team's.
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: SavedCarriedTotals
    Trial:
      type: object
      required:
        - bowledOn
        - games
      properties:
        programId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        criteria:
          type: array
          items:
            $ref: "#/components/schemas/Criterion"
          maxItems: 200
        bowler:
          type: object
          properties:
            birthDate:
              type:
                - string
                - "null"
              format: date
              pattern: ^(19|20|21)
              examples:
                - 2026-09-08
              description: Not in the future.
            gender:
              oneOf:
                - $ref: "#/components/schemas/Gender"
                - type: "null"
          additionalProperties: false
        average:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 300
        contestDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowledOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        unopposed:
          type: boolean
        games:
          type: array
          items:
            oneOf:
              - type: integer
                minimum: 0
                maximum: 300
              - type: "null"
              - $ref: "#/components/schemas/BowledGame"
            description: A score, null for a game not bowled, the game ball by ball as
              either `rolls` or `frames`, or a `teamOnly` score, which counts in
              its match but in no average or award.
          minItems: 1
          maxItems: 12
        alreadyWon:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 64
            pattern: ^[^\p{Cc}\p{Cs}]*$
          maxItems: 200
      additionalProperties: false
      title: Trial
    EarnedAward:
      type: object
      required:
        - code
        - name
        - type
        - contestDate
        - bowledOn
        - season
        - game
        - score
        - average
      properties:
        code:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        type:
          type: string
          description: An award type, or `recorded` for an award that is in no program.
        contestDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowledOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        season:
          type: string
          examples:
            - 2026-27
        game:
          type:
            - integer
            - "null"
          description: From 1. Null for a series award.
        score:
          type:
            - integer
            - "null"
        average:
          type:
            - integer
            - "null"
      additionalProperties: false
      title: EarnedAward
    Evaluation:
      type: object
      required:
        - awards
        - checks
      properties:
        awards:
          type: array
          items:
            $ref: "#/components/schemas/EarnedAward"
        checks:
          type: array
          items:
            $ref: "#/components/schemas/Check"
      additionalProperties: false
      title: Evaluation
    AwardStatus:
      type: string
      enum:
        - standing
        - revoked
        - all
      title: AwardStatus
    AwardList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Award"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: AwardList
    NewAward:
      type: object
      required:
        - bowlerId
        - code
        - bowledOn
      properties:
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        code:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        bowledOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        game:
          type: integer
          minimum: 1
          maximum: 12
        score:
          type: integer
          minimum: 0
          maximum: 900
        prior:
          type: boolean
          description: Won before the league came here.
      additionalProperties: false
      title: NewAward
    ChangedAward:
      type: object
      required:
        - id
        - code
        - name
        - type
        - contestDate
        - bowledOn
        - season
        - game
        - score
        - average
        - bowlerId
        - leagueId
        - seriesId
        - source
        - handedOutAt
        - revokedAt
        - changes
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        code:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        type:
          type: string
          description: An award type, or `recorded` for an award that is in no program.
        contestDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowledOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        season:
          type: string
          examples:
            - 2026-27
        game:
          type:
            - integer
            - "null"
          description: From 1. Null for a series award.
        score:
          type:
            - integer
            - "null"
        average:
          type:
            - integer
            - "null"
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        bowlerName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: In a league's list of awards.
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        seriesId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        source:
          $ref: "#/components/schemas/AwardSource"
          description: Derived from scores, recorded by a secretary, or won before the
            league came here.
        handedOutAt:
          type:
            - string
            - "null"
          format: date-time
        revokedAt:
          type:
            - string
            - "null"
          format: date-time
        revokedReason:
          type: string
          description: Only for the league's secretary, since it may tell an age.
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: ChangedAward
    HandOuts:
      type: object
      required:
        - ids
      properties:
        ids:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          maxItems: 5000
      additionalProperties: false
      title: HandOuts
    HandedOut:
      type: object
      required:
        - handedOut
      properties:
        handedOut:
          type: integer
          description: How many had still been due.
      additionalProperties: false
      title: HandedOut
    HandingOut:
      type: object
      required:
        - handedOut
      properties:
        handedOut:
          type: boolean
      additionalProperties: false
      title: HandingOut
    DateOrder:
      type: string
      enum:
        - mdy
        - dmy
      title: DateOrder
    BlindScores:
      type: string
      enum:
        - file
        - rules
      title: BlindScores
    ImportTally:
      type: object
      required:
        - created
        - updated
        - unchanged
      properties:
        created:
          type: integer
        updated:
          type: integer
        unchanged:
          type: integer
      additionalProperties: false
      title: ImportTally
    ImportResult:
      type: object
      required:
        - id
        - dryRun
        - created
        - updated
        - unchanged
        - nights
        - weeks
        - lineups
        - adjustments
        - bowlerCount
        - teamCount
        - warnings
        - corrections
        - newBowlers
        - updatedBowlers
        - newTeams
        - updatedTeams
        - sheets
        - ignoredColumns
        - dateOrder
        - changes
      properties:
        id:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: A dry run has none.
        dryRun:
          type: boolean
        created:
          type: integer
          description: Counted in series, like `updated` and `unchanged`.
        updated:
          type: integer
        unchanged:
          type: integer
        nights:
          type: array
          items:
            type: string
            format: date
            pattern: ^(19|20|21)
            examples:
              - 2026-09-08
          maxItems: 1000
          description: The dates of the file's scores.
        weeks:
          $ref: "#/components/schemas/ImportTally"
        lineups:
          $ref: "#/components/schemas/ImportTally"
        adjustments:
          $ref: "#/components/schemas/ImportTally"
        bowlerCount:
          type: integer
          description: How many bowlers the file names, new or not.
        teamCount:
          type: integer
          description: The same for teams.
        warnings:
          type: array
          items:
            $ref: "#/components/schemas/Fault"
          maxItems: 1000
          description: The questions that an `answer` has settled, given now or
            remembered. An open question is a refusal.
        corrections:
          type: array
          items:
            type: object
            required:
              - row
              - name
              - contestDate
              - before
              - after
            properties:
              row:
                type: integer
              name:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
              contestDate:
                type: string
                format: date
                pattern: ^(19|20|21)
                examples:
                  - 2026-09-08
              before:
                type: array
                items:
                  type:
                    - integer
                    - "null"
              after:
                type: array
                items:
                  type:
                    - integer
                    - "null"
            additionalProperties: false
          maxItems: 1000
        newBowlers:
          type: array
          items:
            type: object
            required:
              - id
              - name
            properties:
              id:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              name:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
            additionalProperties: false
          maxItems: 1000
        updatedBowlers:
          type: array
          items:
            type: object
            required:
              - id
              - name
            properties:
              id:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              name:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
            additionalProperties: false
          maxItems: 1000
        newTeams:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
        updatedTeams:
          type: array
          items:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
        sheets:
          type: array
          items:
            $ref: "#/components/schemas/SheetPreview"
        ignoredColumns:
          type: array
          items:
            type: string
        dateOrder:
          oneOf:
            - $ref: "#/components/schemas/DateOrder"
            - type: "null"
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: ImportResult
    ImportCounts:
      type: object
      required:
        - series
        - bowlers
        - members
        - teams
        - weeks
        - lineups
        - adjustments
      properties:
        series:
          type: integer
        bowlers:
          type: integer
        members:
          type: integer
        teams:
          type: integer
        weeks:
          type: integer
        lineups:
          type: integer
        adjustments:
          type: integer
      additionalProperties: false
      title: ImportCounts
    ImportStatus:
      type: string
      enum:
        - applied
        - unchanged
        - undone
        - expired
      title: ImportStatus
    Import:
      type: object
      required:
        - id
        - leagueId
        - at
        - keyId
        - keyName
        - fileName
        - added
        - changed
        - firstDate
        - lastDate
        - status
        - undoneAt
        - undoneBy
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        at:
          type: string
          format: date-time
        keyId:
          type: string
        keyName:
          type: string
        fileName:
          type:
            - string
            - "null"
        added:
          $ref: "#/components/schemas/ImportCounts"
        changed:
          $ref: "#/components/schemas/ImportCounts"
        firstDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Of the series that it added or changed, like `lastDate`.
        lastDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        status:
          $ref: "#/components/schemas/ImportStatus"
          description: An `unchanged` one changed nothing. One is `expired`, and can't be
            undone, once 100 later ones stand applied.
        undoneAt:
          type:
            - string
            - "null"
          format: date-time
        undoneBy:
          type:
            - string
            - "null"
          description: The name of a key.
      additionalProperties: false
      title: Import
    ImportList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Import"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: ImportList
    UndoneImport:
      type: object
      required:
        - id
        - leagueId
        - at
        - keyId
        - keyName
        - fileName
        - added
        - changed
        - firstDate
        - lastDate
        - status
        - undoneAt
        - undoneBy
        - dryRun
        - removed
        - restored
        - keptBowlers
        - changes
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        at:
          type: string
          format: date-time
        keyId:
          type: string
        keyName:
          type: string
        fileName:
          type:
            - string
            - "null"
        added:
          $ref: "#/components/schemas/ImportCounts"
        changed:
          $ref: "#/components/schemas/ImportCounts"
        firstDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Of the series that it added or changed, like `lastDate`.
        lastDate:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        status:
          $ref: "#/components/schemas/ImportStatus"
          description: An `unchanged` one changed nothing. One is `expired`, and can't be
            undone, once 100 later ones stand applied.
        undoneAt:
          type:
            - string
            - "null"
          format: date-time
        undoneBy:
          type:
            - string
            - "null"
          description: The name of a key.
        dryRun:
          type: boolean
        removed:
          $ref: "#/components/schemas/ImportCounts"
        restored:
          $ref: "#/components/schemas/ImportCounts"
        keptBowlers:
          type: array
          items:
            type: object
            required:
              - id
              - name
            properties:
              id:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              name:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
            additionalProperties: false
          maxItems: 1000
          description: New bowlers who leave the roster but stay on record, since they
            were handed an award.
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: UndoneImport
    LeagueNight:
      type: object
      required:
        - week
        - date
        - series
        - isBowled
        - isCarried
        - part
      properties:
        week:
          type: integer
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        series:
          type: integer
        isBowled:
          type: boolean
          description: Pre-bowls alone do not make it so.
        isCarried:
          type: boolean
          description: Carried totals stand for it.
        part:
          type: integer
      additionalProperties: false
      title: LeagueNight
    LeagueNightList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/LeagueNight"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: LeagueNightList
    TeamStanding:
      type: object
      required:
        - place
        - teamId
        - name
        - number
        - division
        - withdrawnFrom
        - matches
        - pointsWon
        - pointsLost
        - pointsUnearned
        - percentage
        - pins
        - scratchPins
      properties:
        place:
          type: integer
        teamId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        number:
          type: integer
        division:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        withdrawnFrom:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        matches:
          type: integer
        pointsWon:
          type: number
        pointsLost:
          type: number
        pointsUnearned:
          type: number
        percentage:
          type:
            - number
            - "null"
          description: Of the points won, lost and unearned.
        pins:
          type: integer
          description: With handicap.
        scratchPins:
          type: integer
      additionalProperties: false
      title: TeamStanding
    TeamStandingList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TeamStanding"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: TeamStandingList
    BowlerAverage:
      type: object
      required:
        - bowlerId
        - name
        - teamId
        - teamName
        - enteringAverage
        - games
        - pins
        - average
        - nextAverage
        - nextAverageIsEntering
        - handicap
        - highGame
        - highSeries
        - highHandicapGame
        - highHandicapSeries
        - improvement
      properties:
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        teamId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        teamName:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        enteringAverage:
          type:
            - integer
            - "null"
        games:
          type: integer
        pins:
          type: integer
        average:
          type:
            - integer
            - "null"
        nextAverage:
          type:
            - integer
            - "null"
          description: The one that the next night uses.
        nextAverageIsEntering:
          type: boolean
        handicap:
          type:
            - integer
            - "null"
          description: The one that the next night uses.
        highGame:
          type:
            - integer
            - "null"
        highSeries:
          type:
            - integer
            - "null"
        highHandicapGame:
          type:
            - integer
            - "null"
        highHandicapSeries:
          type:
            - integer
            - "null"
        improvement:
          type:
            - integer
            - "null"
      additionalProperties: false
      title: BowlerAverage
    BowlerAverageList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/BowlerAverage"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: BowlerAverageList
    Leader:
      type: object
      required:
        - bowlerId
        - name
        - value
      properties:
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        value:
          type: integer
      additionalProperties: false
      title: Leader
    Highs:
      type: object
      required:
        - scratchGame
        - scratchSeries
        - handicapGame
        - handicapSeries
        - mostImproved
      properties:
        scratchGame:
          type: array
          items:
            $ref: "#/components/schemas/Leader"
        scratchSeries:
          type: array
          items:
            $ref: "#/components/schemas/Leader"
        handicapGame:
          type: array
          items:
            $ref: "#/components/schemas/Leader"
        handicapSeries:
          type: array
          items:
            $ref: "#/components/schemas/Leader"
        mostImproved:
          type: array
          items:
            $ref: "#/components/schemas/Leader"
      additionalProperties: false
      title: Highs
    PrizeList:
      type: object
      required:
        - id
        - name
        - division
        - winners
        - missing
      properties:
        id:
          $ref: "#/components/schemas/PrizeListId"
        name:
          type: string
        division:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        winners:
          type: array
          items:
            type: object
            required:
              - place
              - id
              - name
              - value
            properties:
              place:
                type: integer
              id:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
                description: A bowler's or a team's.
              name:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
              value:
                type: integer
            additionalProperties: false
        missing:
          type: array
          items:
            type: object
            required:
              - id
              - name
              - value
              - reason
            properties:
              id:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
                description: A bowler's or a team's.
              name:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
              value:
                type: integer
              reason:
                type: string
            additionalProperties: false
          description: Those whose figure would have placed them.
      additionalProperties: false
      title: PrizeList
    PrizeListList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PrizeList"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: PrizeListList
    Title:
      type: object
      required:
        - parts
        - rollOffs
        - championId
      properties:
        parts:
          type: array
          items:
            type: object
            required:
              - part
              - leaderIds
            properties:
              part:
                type: integer
              leaderIds:
                type: array
                items:
                  type: string
                  pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                  examples:
                    - 0mjl8x2k40000f3k9q1z7d
                description: More than one where they are level.
            additionalProperties: false
        rollOffs:
          type: array
          items:
            type: object
            required:
              - week
              - standings
            properties:
              week:
                type: integer
              standings:
                type: array
                items:
                  $ref: "#/components/schemas/TeamStanding"
            additionalProperties: false
        championId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
      additionalProperties: false
      title: Title
    Place:
      type: object
      required:
        - kind
        - bowlerId
        - score
        - handicap
      properties:
        kind:
          $ref: "#/components/schemas/PlaceKind"
        bowlerId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        score:
          type: integer
        handicap:
          type: integer
      additionalProperties: false
      title: Place
    TeamMatch:
      type: object
      required:
        - week
        - date
        - squad
        - lane
        - teams
      properties:
        week:
          type: integer
        date:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        squad:
          type: integer
        lane:
          type: integer
          description: 0 for the week's bye.
        teams:
          type: array
          items:
            type: object
            required:
              - teamId
              - handicaps
              - games
              - forfeited
              - total
              - scratchTotal
              - points
              - pointsLost
              - pointsUnearned
              - forfeit
              - override
              - lineups
            properties:
              teamId:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              handicaps:
                type: array
                items:
                  type: integer
                description: The whole team's, in each game.
              games:
                type: array
                items:
                  type: integer
              forfeited:
                type: array
                items:
                  type: boolean
              total:
                type: integer
              scratchTotal:
                type: integer
              points:
                type: number
              pointsLost:
                type: number
              pointsUnearned:
                type: number
              forfeit:
                oneOf:
                  - $ref: "#/components/schemas/DeclaredForfeit"
                  - type: "null"
              override:
                oneOf:
                  - $ref: "#/components/schemas/PointsOverride"
                  - type: "null"
              lineups:
                type: array
                items:
                  type: array
                  items:
                    $ref: "#/components/schemas/Place"
                description: The places in each game.
            additionalProperties: false
      additionalProperties: false
      title: TeamMatch
    TeamMatchList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TeamMatch"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: TeamMatchList
    AssociationAward:
      type: object
      required:
        - id
        - code
        - name
        - type
        - contestDate
        - bowledOn
        - season
        - game
        - score
        - average
        - bowlerId
        - bowlerName
        - leagueId
        - seriesId
        - source
        - handedOutAt
        - revokedAt
        - memberNumber
        - leagueName
        - isLeaguesOwn
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        code:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        type:
          type: string
          description: An award type, or `recorded` for an award that is in no program.
        contestDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowledOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        season:
          type: string
          examples:
            - 2026-27
        game:
          type:
            - integer
            - "null"
          description: From 1. Null for a series award.
        score:
          type:
            - integer
            - "null"
        average:
          type:
            - integer
            - "null"
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        bowlerName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        seriesId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        source:
          $ref: "#/components/schemas/AwardSource"
          description: Derived from scores, recorded by a secretary, or won before the
            league came here.
        handedOutAt:
          type:
            - string
            - "null"
          format: date-time
        revokedAt:
          type:
            - string
            - "null"
          format: date-time
        revokedReason:
          type: string
          description: Only for the league's secretary, since it may tell an age.
        memberNumber:
          type:
            - string
            - "null"
        leagueName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        isLeaguesOwn:
          type: boolean
          description: It is from the league's `ownProgramId`.
      additionalProperties: false
      title: AssociationAward
    AssociationAwardList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/AssociationAward"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: AssociationAwardList
    HonorKind:
      type: string
      enum:
        - game300
        - elevenInARow
        - series800
      title: HonorKind
    HonorScore:
      type: object
      required:
        - kind
        - score
        - game
        - bowlerId
        - bowlerName
        - memberNumber
        - leagueId
        - leagueName
        - seriesId
        - contestDate
        - bowledOn
        - unopposed
      properties:
        kind:
          $ref: "#/components/schemas/HonorKind"
        score:
          type: integer
        game:
          type:
            - integer
            - "null"
          description: From 1. Null for a series.
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        bowlerName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        memberNumber:
          type:
            - string
            - "null"
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        seriesId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        contestDate:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        bowledOn:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        unopposed:
          type: boolean
      additionalProperties: false
      title: HonorScore
    HonorScoreList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/HonorScore"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: HonorScoreList
    LeagueAverage:
      type: object
      required:
        - leagueId
        - leagueName
        - games
        - pins
        - average
        - official
      properties:
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        games:
          type: integer
        pins:
          type: integer
        average:
          type: integer
        official:
          type: boolean
          description: From 21 games.
      additionalProperties: false
      title: LeagueAverage
    YearbookEntry:
      type: object
      required:
        - bowlerId
        - bowlerName
        - memberNumber
        - season
        - games
        - pins
        - average
        - official
        - leagues
      properties:
        bowlerId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        bowlerName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        memberNumber:
          type:
            - string
            - "null"
        season:
          type: string
          examples:
            - 2026-27
        games:
          type: integer
        pins:
          type: integer
        average:
          type: integer
        official:
          type: boolean
          description: From 21 games.
        leagues:
          type: array
          items:
            $ref: "#/components/schemas/LeagueAverage"
      additionalProperties: false
      title: YearbookEntry
    YearbookEntryList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/YearbookEntry"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: YearbookEntryList
    ScoresSent:
      type: string
      enum:
        - sent
        - partial
        - missing
        - noNight
      title: ScoresSent
    LeagueWeek:
      type: object
      required:
        - leagueId
        - leagueName
        - status
        - date
        - series
        - matchesWaiting
        - lastScores
      properties:
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        leagueName:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        status:
          $ref: "#/components/schemas/ScoresSent"
          description: For the seven days up to the date.
        date:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: Of its night, where that is known.
        series:
          type: integer
        matchesWaiting:
          type: integer
        lastScores:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
      additionalProperties: false
      title: LeagueWeek
    LeagueWeekList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/LeagueWeek"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: LeagueWeekList
    BowlerYear:
      type: object
      required:
        - season
        - games
        - pins
        - average
        - official
        - leagues
      properties:
        season:
          type: string
          examples:
            - 2026-27
        games:
          type: integer
        pins:
          type: integer
        average:
          type: integer
        official:
          type: boolean
          description: From 21 games.
        leagues:
          type: array
          items:
            $ref: "#/components/schemas/LeagueAverage"
      additionalProperties: false
      title: BowlerYear
    BowlerYearList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/BowlerYear"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: BowlerYearList
    TakenAverages:
      type: object
      required:
        - items
        - changes
      properties:
        items:
          type: array
          items:
            type: object
            required:
              - bowlerId
              - name
              - enteringAverage
              - games
            properties:
              bowlerId:
                type: string
                pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
                examples:
                  - 0mjl8x2k40000f3k9q1z7d
              name:
                type: string
                x-trim: true
                minLength: 1
                maxLength: 100
                pattern: ^[^\p{Cc}\p{Cs}]*$
              enteringAverage:
                type: integer
              games:
                type: integer
            additionalProperties: false
        changes:
          $ref: "#/components/schemas/AwardChanges"
      additionalProperties: false
      title: TakenAverages
    RulesetId:
      type: string
      enum:
        - classic
        - arcade
      title: RulesetId
    SessionMode:
      type: string
      enum:
        - stepped
        - live
      title: SessionMode
    GameOptions:
      type: object
      properties:
        randomSpeeds:
          type: boolean
        lasers:
          type: boolean
        levels:
          type: integer
          minimum: 1
          maximum: 1000
      additionalProperties: false
      title: GameOptions
    NewSession:
      type: object
      properties:
        ruleset:
          $ref: "#/components/schemas/RulesetId"
        mode:
          $ref: "#/components/schemas/SessionMode"
        seed:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        options:
          $ref: "#/components/schemas/GameOptions"
        daily:
          type: boolean
          description: "Today's challenge: `arcade`, with one seed for everyone."
      additionalProperties: false
      title: NewSession
    GameStatus:
      type: string
      enum:
        - playing
        - over
      title: GameStatus
    Box:
      type: object
      required:
        - x
        - y
        - width
        - height
      properties:
        x:
          type: integer
        y:
          type: integer
        width:
          type: integer
        height:
          type: integer
      additionalProperties: false
      title: Box
    Alien:
      type: object
      required:
        - id
        - x
        - y
        - width
        - height
        - points
      properties:
        id:
          type: integer
        x:
          type: integer
        y:
          type: integer
        width:
          type: integer
        height:
          type: integer
        points:
          type: integer
      additionalProperties: false
      title: Alien
    GameState:
      type: object
      required:
        - tick
        - status
        - score
        - level
        - lives
        - field
        - player
        - aliens
        - lasers
        - bombs
        - barriers
        - saucer
      properties:
        tick:
          type: integer
        status:
          $ref: "#/components/schemas/GameStatus"
        score:
          type: integer
        level:
          type: integer
        lives:
          type: integer
        field:
          type: object
          required:
            - width
            - height
          properties:
            width:
              type: integer
            height:
              type: integer
          additionalProperties: false
        player:
          $ref: "#/components/schemas/Box"
        aliens:
          type: array
          items:
            $ref: "#/components/schemas/Alien"
        lasers:
          type: array
          items:
            $ref: "#/components/schemas/Box"
        bombs:
          type: array
          items:
            $ref: "#/components/schemas/Box"
        barriers:
          type: array
          items:
            $ref: "#/components/schemas/Box"
          description: The pieces that still stand.
        saucer:
          oneOf:
            - $ref: "#/components/schemas/Box"
            - type: "null"
      additionalProperties: false
      title: GameState
    HighScore:
      type: object
      required:
        - name
        - score
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        score:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: A whole number. Send a time in milliseconds.
      additionalProperties: false
      title: HighScore
    StartedSession:
      type: object
      required:
        - id
        - ruleset
        - rulesetVersion
        - mode
        - seed
        - options
        - ranked
        - board
        - challenge
        - state
        - highScore
        - newHighScore
        - pausesLeft
        - scoreId
        - token
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        ruleset:
          $ref: "#/components/schemas/RulesetId"
        rulesetVersion:
          type: integer
        mode:
          $ref: "#/components/schemas/SessionMode"
        seed:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        options:
          $ref: "#/components/schemas/GameOptions"
        ranked:
          type: boolean
        board:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        challenge:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: The day whose challenge it is.
        state:
          $ref: "#/components/schemas/GameState"
        highScore:
          oneOf:
            - $ref: "#/components/schemas/HighScore"
            - type: "null"
        newHighScore:
          type: boolean
        pausesLeft:
          type:
            - integer
            - "null"
          description: How often a ranked live game may still be resumed and stay ranked.
        scoreId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        token:
          type: string
          description: The Bearer token for writing to this session. Shown only here.
      additionalProperties: false
      title: StartedSession
    Session:
      type: object
      required:
        - id
        - ruleset
        - rulesetVersion
        - mode
        - seed
        - options
        - ranked
        - board
        - challenge
        - state
        - highScore
        - newHighScore
        - pausesLeft
        - scoreId
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        ruleset:
          $ref: "#/components/schemas/RulesetId"
        rulesetVersion:
          type: integer
        mode:
          $ref: "#/components/schemas/SessionMode"
        seed:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        options:
          $ref: "#/components/schemas/GameOptions"
        ranked:
          type: boolean
        board:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        challenge:
          type:
            - string
            - "null"
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
          description: The day whose challenge it is.
        state:
          $ref: "#/components/schemas/GameState"
        highScore:
          oneOf:
            - $ref: "#/components/schemas/HighScore"
            - type: "null"
        newHighScore:
          type: boolean
        pausesLeft:
          type:
            - integer
            - "null"
          description: How often a ranked live game may still be resumed and stay ranked.
        scoreId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
      additionalProperties: false
      title: Session
    Input:
      type: object
      required:
        - ticks
      properties:
        ticks:
          type: integer
          minimum: 1
          maximum: 432000
        move:
          type: string
          enum:
            - left
            - right
        fire:
          type: boolean
      additionalProperties: false
      title: Input
    Steps:
      type: object
      required:
        - fromTick
        - inputs
      properties:
        fromTick:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        inputs:
          type: array
          items:
            $ref: "#/components/schemas/Input"
          minItems: 1
          maxItems: 3600
      additionalProperties: false
      title: Steps
    Replay:
      type: object
      required:
        - ruleset
        - rulesetVersion
        - seed
        - options
        - inputs
      properties:
        ruleset:
          $ref: "#/components/schemas/RulesetId"
        rulesetVersion:
          type: integer
          minimum: 1
          maximum: 1000
        seed:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        options:
          $ref: "#/components/schemas/GameOptions"
        inputs:
          type: array
          items:
            $ref: "#/components/schemas/Input"
          maxItems: 432000
      additionalProperties: false
      title: Replay
      examples:
        - ruleset: classic
          rulesetVersion: 1
          seed: 7
          options: {}
          inputs:
            - ticks: 3600
              fire: true
    ScoreReport:
      type: object
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Required, except of a gamer, whose own name is used.
        gamerToken:
          type: string
          maxLength: 200
          description: Gives a game that was started by nobody to this gamer.
      additionalProperties: false
      title: ScoreReport
    PlayerStanding:
      type: object
      required:
        - id
        - score
        - display
        - rank
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        score:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: A whole number. Send a time in milliseconds.
        display:
          type: string
          description: The score in the board's format.
        rank:
          type: integer
          description: One more than the number of better scores.
      additionalProperties: false
      title: PlayerStanding
    Score:
      type: object
      required:
        - id
        - board
        - name
        - score
        - display
        - rank
        - listed
        - verified
        - playerId
        - sessionId
        - runId
        - metadata
        - createdAt
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        board:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        score:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: A whole number. Send a time in milliseconds.
        display:
          type: string
          description: The score in the board's format.
        rank:
          type: integer
          description: One more than the number of better scores.
        listed:
          type: boolean
          description: False for a score from outside the period, or one in whose place
            the board lists another.
        verified:
          type: boolean
        playerId:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 128
          pattern: ^[^\p{Cc}\p{Cs}]*$
        sessionId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        runId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The run whose replay proves it. A total has that of its latest
            report.
        metadata:
          type:
            - object
            - "null"
          additionalProperties: true
          x-max-bytes: 1000
          description: Anything that the game wants to show with the score. It is public.
        createdAt:
          type: string
          format: date-time
        standing:
          $ref: "#/components/schemas/PlayerStanding"
          description: "In the answer to a report: the player's best listed score. A
            report that is not listed has this rank too."
      additionalProperties: false
      title: Score
    HighScoreAnswer:
      type: object
      required:
        - highScore
      properties:
        highScore:
          oneOf:
            - $ref: "#/components/schemas/HighScore"
            - type: "null"
      additionalProperties: false
      title: HighScoreAnswer
    ReplayResult:
      type: object
      required:
        - score
        - level
        - tick
        - status
      properties:
        score:
          type: integer
        level:
          type: integer
        tick:
          type: integer
        status:
          $ref: "#/components/schemas/GameStatus"
      additionalProperties: false
      title: ReplayResult
    NewGame:
      type: object
      required:
        - id
        - name
        - source
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        source:
          type: string
          minLength: 1
          maxLength: 200000
          pattern: ^[^\u0000\p{Cs}]*$
          description: One ES module with no imports, which exports `start`, `step`,
            `isOver` and `score`. It is public.
      additionalProperties: false
      title: NewGame
    RulesWarning:
      type: object
      required:
        - line
        - message
      properties:
        line:
          type:
            - integer
            - "null"
        message:
          type: string
      additionalProperties: false
      title: RulesWarning
    UploadedGame:
      type: object
      required:
        - id
        - name
        - version
        - ticksPerSecond
        - warnings
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        version:
          type: integer
          description: The latest.
        ticksPerSecond:
          type:
            - number
            - "null"
          description: As the rules state it.
        warnings:
          type: array
          items:
            $ref: "#/components/schemas/RulesWarning"
      additionalProperties: false
      title: UploadedGame
    Game:
      type: object
      required:
        - id
        - name
        - version
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        version:
          type: integer
          description: The latest.
      additionalProperties: false
      title: Game
    GameList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Game"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: GameList
    GameVersion:
      type: object
      required:
        - gameId
        - version
        - source
        - ticksPerSecond
        - createdAt
      properties:
        gameId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        version:
          type: integer
        source:
          type: string
          minLength: 1
          maxLength: 200000
          pattern: ^[^\u0000\p{Cs}]*$
          description: One ES module with no imports, which exports `start`, `step`,
            `isOver` and `score`. It is public.
        ticksPerSecond:
          type:
            - number
            - "null"
          description: As the rules state it.
        createdAt:
          type: string
          format: date-time
      additionalProperties: false
      title: GameVersion
    NewRun:
      type: object
      properties: {}
      additionalProperties: false
      title: NewRun
    Run:
      type: object
      required:
        - id
        - seed
        - gameId
        - version
        - ticksPerSecond
        - expiresAt
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        seed:
          type: integer
          minimum: 0
          maximum: 2147483647
        gameId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        version:
          type: integer
          description: Of the rules that will verify it.
        ticksPerSecond:
          type:
            - number
            - "null"
          description: As the rules state it.
        expiresAt:
          type: string
          format: date-time
      additionalProperties: false
      title: Run
    HeldInput:
      type: object
      required:
        - input
      properties:
        input:
          x-max-bytes: 1000
          description: Any JSON value.
        ticks:
          type: integer
          minimum: 1
          maximum: 1000000
          description: For how many steps it is held. 1 by default.
      additionalProperties: false
      title: HeldInput
    RunInputs:
      type: object
      required:
        - inputs
      properties:
        inputs:
          type: array
          items:
            $ref: "#/components/schemas/HeldInput"
          maxItems: 1000000
        score:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: The one that the player saw. If the rules give another, the run is
            refused.
        metadata:
          type: object
          additionalProperties: true
          x-max-bytes: 1000
          description: Anything that the game wants to show with the score. It is public.
      additionalProperties: false
      title: RunInputs
    DifferingRun:
      type: object
      required:
        - id
        - boardId
        - version
        - seed
        - createdAt
        - difference
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        boardId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        version:
          type: integer
        seed:
          type: integer
          minimum: 0
          maximum: 2147483647
        createdAt:
          type: string
          format: date-time
        difference:
          type: string
          description: What the player saw, what the rules gave, and the likely cause.
      additionalProperties: false
      title: DifferingRun
    DifferingRuns:
      type: object
      required:
        - total
        - latest
      properties:
        total:
          type: integer
        latest:
          type: array
          items:
            $ref: "#/components/schemas/DifferingRun"
          description: Up to ten, the latest first.
      additionalProperties: false
      title: DifferingRuns
    RunReplay:
      type: object
      required:
        - gameId
        - version
        - seed
        - score
        - inputs
        - source
      properties:
        gameId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        version:
          type: integer
        seed:
          type: integer
          minimum: 0
          maximum: 2147483647
        score:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: A whole number. Send a time in milliseconds.
        inputs:
          type: array
          items:
            $ref: "#/components/schemas/HeldInput"
          maxItems: 1000000
        source:
          type: string
          minLength: 1
          maxLength: 200000
          pattern: ^[^\u0000\p{Cs}]*$
          description: One ES module with no imports, which exports `start`, `step`,
            `isOver` and `score`. It is public.
      additionalProperties: false
      title: RunReplay
    BoardOrder:
      type: string
      enum:
        - desc
        - asc
      title: BoardOrder
    BoardKeep:
      type: string
      enum:
        - all
        - best
        - latest
        - total
      title: BoardKeep
    ScoreFormat:
      type: string
      enum:
        - number
        - tenths
        - hundredths
        - thousandths
        - seconds
        - centiseconds
        - milliseconds
      title: ScoreFormat
    DefaultPeriod:
      type: string
      enum:
        - all
        - month
        - week
        - day
      title: DefaultPeriod
    BoardSeason:
      type: object
      required:
        - name
        - from
        - to
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        from:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        to:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
      additionalProperties: false
      title: BoardSeason
    NewBoard:
      type: object
      required:
        - id
        - name
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        gameId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The game whose rules verify its scores. It can't be changed.
        order:
          $ref: "#/components/schemas/BoardOrder"
          description: "`desc`, the default, puts the highest score first."
        keep:
          $ref: "#/components/schemas/BoardKeep"
          description: What is listed of each player in each period. `all` by default.
        format:
          $ref: "#/components/schemas/ScoreFormat"
          description: What a score counts. In `milliseconds`, 61234 is shown as 1:01.234.
        minScore:
          type:
            - integer
            - "null"
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: A whole number. Send a time in milliseconds.
        maxScore:
          type:
            - integer
            - "null"
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: A whole number. Send a time in milliseconds.
        openToGamers:
          type: boolean
          description: Whether gamers may report their own scores. False by default.
        dailySeed:
          type: boolean
          description: Whether every run of a day gets the same seed. False by default.
        period:
          $ref: "#/components/schemas/DefaultPeriod"
          description: The one that is ranked unless a request names another.
        timeZone:
          type: string
          pattern: ^[A-Za-z][A-Za-z0-9_+/-]{0,63}$
          description: Where its days begin. UTC by default.
          examples:
            - Europe/London
        seasons:
          type: array
          items:
            $ref: "#/components/schemas/BoardSeason"
          maxItems: 200
          description: Each with its first and last day.
      additionalProperties: false
      title: NewBoard
    Board:
      type: object
      required:
        - id
        - name
        - order
        - keep
        - format
        - minScore
        - maxScore
        - openToGamers
        - dailySeed
        - period
        - timeZone
        - seasons
        - gameId
        - verified
        - version
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        order:
          $ref: "#/components/schemas/BoardOrder"
          description: "`desc`, the default, puts the highest score first."
        keep:
          $ref: "#/components/schemas/BoardKeep"
          description: What is listed of each player in each period. `all` by default.
        format:
          $ref: "#/components/schemas/ScoreFormat"
          description: What a score counts. In `milliseconds`, 61234 is shown as 1:01.234.
        minScore:
          type:
            - integer
            - "null"
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: A whole number. Send a time in milliseconds.
        maxScore:
          type:
            - integer
            - "null"
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: A whole number. Send a time in milliseconds.
        openToGamers:
          type: boolean
          description: Whether gamers may report their own scores. False by default.
        dailySeed:
          type: boolean
          description: Whether every run of a day gets the same seed. False by default.
        period:
          $ref: "#/components/schemas/DefaultPeriod"
          description: The one that is ranked unless a request names another.
        timeZone:
          type: string
          pattern: ^[A-Za-z][A-Za-z0-9_+/-]{0,63}$
          description: Where its days begin. UTC by default.
          examples:
            - Europe/London
        seasons:
          type: array
          items:
            $ref: "#/components/schemas/BoardSeason"
          maxItems: 200
          description: Each with its first and last day.
        gameId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The game whose rules verify its scores. It can't be changed.
        verified:
          type: boolean
          description: Whether the server played the games itself.
        version:
          type: integer
          description: Goes up with every change to the board or its scores.
      additionalProperties: false
      title: Board
    BoardList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Board"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: BoardList
    BoardChanges:
      type: object
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        order:
          $ref: "#/components/schemas/BoardOrder"
          description: "`desc`, the default, puts the highest score first."
        keep:
          $ref: "#/components/schemas/BoardKeep"
          description: What is listed of each player in each period. `all` by default.
        format:
          $ref: "#/components/schemas/ScoreFormat"
          description: What a score counts. In `milliseconds`, 61234 is shown as 1:01.234.
        minScore:
          type:
            - integer
            - "null"
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: A whole number. Send a time in milliseconds.
        maxScore:
          type:
            - integer
            - "null"
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: A whole number. Send a time in milliseconds.
        openToGamers:
          type: boolean
          description: Whether gamers may report their own scores. False by default.
        dailySeed:
          type: boolean
          description: Whether every run of a day gets the same seed. False by default.
        period:
          $ref: "#/components/schemas/DefaultPeriod"
          description: The one that is ranked unless a request names another.
        timeZone:
          type: string
          pattern: ^[A-Za-z][A-Za-z0-9_+/-]{0,63}$
          description: Where its days begin. UTC by default.
          examples:
            - Europe/London
        seasons:
          type: array
          items:
            $ref: "#/components/schemas/BoardSeason"
          maxItems: 200
          description: Each with its first and last day.
      title: BoardChanges
      additionalProperties: false
    Period:
      type: string
      enum:
        - all
        - season
        - month
        - week
        - day
      title: Period
    NewScore:
      type: object
      required:
        - score
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Required, except of a gamer, whose own name is used.
        score:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: A whole number. Send a time in milliseconds.
        playerId:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 128
          pattern: ^[^\p{Cc}\p{Cs}]*$
        metadata:
          type: object
          additionalProperties: true
          x-max-bytes: 1000
          description: Anything that the game wants to show with the score. It is public.
      additionalProperties: false
      title: NewScore
    ScoreList:
      type: object
      required:
        - items
        - nextCursor
        - total
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Score"
        nextCursor:
          type:
            - string
            - "null"
        total:
          type: integer
          description: How many scores the board lists for this period.
      additionalProperties: false
      title: ScoreList
    ScoreName:
      type: object
      required:
        - name
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: ScoreName
    BoardPeriod:
      type: object
      required:
        - name
        - from
        - to
        - startsAt
        - endsAt
        - over
        - total
        - winners
      properties:
        name:
          type: string
          description: A season's own, or else its month or first day.
        from:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        to:
          type: string
          format: date
          pattern: ^(19|20|21)
          examples:
            - 2026-09-08
        startsAt:
          type: string
          format: date-time
        endsAt:
          type: string
          format: date-time
        over:
          type: boolean
        total:
          type: integer
        winners:
          type: array
          items:
            $ref: "#/components/schemas/Score"
          description: Those who share the first place, or the earliest ten of them.
      additionalProperties: false
      title: BoardPeriod
    BoardPeriodList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/BoardPeriod"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: BoardPeriodList
    NewGamer:
      type: object
      required:
        - name
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        externalId:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 128
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Their id on your game's own server. It needs a game's key.
          examples:
            - member-17
      additionalProperties: false
      title: NewGamer
    SignedInGamer:
      type: object
      required:
        - id
        - name
        - nameFixed
        - banned
        - createdAt
        - token
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        nameFixed:
          type: boolean
          description: The gamer can't change their name. An admin's renaming sets this.
        banned:
          type: boolean
          description: Their scores are hidden, and no board takes more.
        externalId:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 128
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Their id in your own system.
          examples:
            - member-17
        createdAt:
          type: string
          format: date-time
        token:
          type: string
          description: This device's Bearer token. Shown only here.
      additionalProperties: false
      title: SignedInGamer
    Gamer:
      type: object
      required:
        - id
        - name
        - nameFixed
        - banned
        - createdAt
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        nameFixed:
          type: boolean
          description: The gamer can't change their name. An admin's renaming sets this.
        banned:
          type: boolean
          description: Their scores are hidden, and no board takes more.
        externalId:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 128
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Their id in your own system.
          examples:
            - member-17
        createdAt:
          type: string
          format: date-time
      additionalProperties: false
      title: Gamer
    GamerList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Gamer"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: GamerList
    GamerChanges:
      type: object
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 64
          pattern: ^[^\p{Cc}\p{Cs}]*$
        nameFixed:
          type: boolean
          description: The gamer can't change their name. An admin's renaming sets this.
        banned:
          type: boolean
          description: Their scores are hidden, and no board takes more.
        externalId:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 128
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Their id in your own system.
          examples:
            - member-17
      title: GamerChanges
      additionalProperties: false
    TransferCode:
      type: object
      required:
        - code
        - expiresAt
      properties:
        code:
          type: string
        expiresAt:
          type: string
          format: date-time
      additionalProperties: false
      title: TransferCode
    Transfer:
      type: object
      required:
        - code
      properties:
        code:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 40
          pattern: ^[^\p{Cc}\p{Cs}]*$
      additionalProperties: false
      title: Transfer
    FeedType:
      type: string
      enum:
        - battle.finished
        - battle.corrected
        - battle.deleted
        - match.called
        - tournament.finished
        - tournament.deleted
        - series.saved
        - series.deleted
        - award.earned
        - award.revoked
        - night.finished
        - league.updated
        - league.deleted
        - board.record
        - board.periodEnded
        - board.deleted
      title: FeedType
    FeedItem:
      type: object
      required:
        - id
        - type
        - at
        - text
        - data
        - cursor
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        type:
          type: string
          description: A `FeedType`. A later version may add some.
          examples:
            - battle.finished
        at:
          type: string
          format: date-time
        text:
          type: string
          description: A sentence for people.
          examples:
            - Ann beat Bo 21–17.
        data:
          type: object
          additionalProperties: true
          description: The resource as the public sees it, with its `id`.
        cursor:
          type: string
          description: The `after` that goes on from this item.
      additionalProperties: false
      title: FeedItem
    FeedPage:
      type: object
      required:
        - items
        - nextCursor
        - cursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/FeedItem"
        nextCursor:
          type:
            - string
            - "null"
          description: The same as `cursor` if more entries are waiting.
        cursor:
          type: string
          description: The next request's `after`. Keep it, also when there were no items.
      additionalProperties: false
      title: FeedPage
    WebhookFormat:
      type: string
      enum:
        - standard
        - discord
        - slack
      title: WebhookFormat
    NewWebhook:
      type: object
      required:
        - url
      properties:
        url:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 2000
          pattern: ^[^\p{Cc}\p{Cs}]*$
        format:
          $ref: "#/components/schemas/WebhookFormat"
          description: By default `discord` or `slack` for their addresses, and `standard`
            for any other.
        types:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/FeedType"
            description: >-
              - `battle.finished`: A battle has a result. `data` is the battle.

              - `battle.corrected`: A result has changed, or was taken back.

              - `battle.deleted`: A battle that had a result was deleted. `data`
              has only its id.

              - `match.called`: A tournament's match was called to a court.
              `data` is its battle.

              - `tournament.finished`: A tournament is over. It comes again if a
              correction changes the winner, or after its last result was taken
              back.

              - `tournament.deleted`: A tournament was deleted, with its
              results. `data` has only its id.

              - `series.saved`: A series was added or corrected. `data` is the
              series.

              - `series.deleted`: A series was deleted.

              - `award.earned`: An award was earned or recorded. `data` is the
              award.

              - `award.revoked`: A correction has taken an award away.

              - `night.finished`: A league night's last score is in, its
              secretary has ended it, or its day is over. `data` has `leagueId`,
              `date` and `week`.

              - `league.updated`: One write changed too many series and awards
              to list, as an import of a season does. `data` counts them.

              - `league.deleted`: A league was deleted, with its scores and
              awards. `data` has only its id.

              - `board.record`: A score has taken a board's first place of all
              time. `data` is the score.

              - `board.periodEnded`: A board's season, or the day, week or month
              that it lists by default, has ended with scores in it. `data` is
              the period.

              - `board.deleted`: A board was deleted, with its scores. `data`
              has only its id.
          minItems: 1
          maxItems: 50
          description: Null for every type. Discord and Slack then get no routine ones,
            such as each saved series.
        leagueId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        tournamentId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        board:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        paused:
          type: boolean
          description: Resuming delivers every entry since, that is still kept.
      additionalProperties: false
      title: NewWebhook
    WebhookPause:
      type: string
      enum:
        - admin
        - failures
        - gone
      title: WebhookPause
    WebhookWithSecret:
      type: object
      required:
        - id
        - url
        - format
        - types
        - leagueId
        - tournamentId
        - board
        - paused
        - pausedBy
        - failingSince
        - nextAttemptAt
        - createdAt
        - secret
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        url:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 2000
          pattern: ^[^\p{Cc}\p{Cs}]*$
        format:
          $ref: "#/components/schemas/WebhookFormat"
          description: By default `discord` or `slack` for their addresses, and `standard`
            for any other.
        types:
          type:
            - array
            - "null"
          items:
            type: string
        leagueId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        tournamentId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        board:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        paused:
          type: boolean
        pausedBy:
          oneOf:
            - $ref: "#/components/schemas/WebhookPause"
            - type: "null"
          description: "`failures` after a day of them, and `gone` if the receiver says
            that it no longer exists."
        failingSince:
          type:
            - string
            - "null"
          format: date-time
        nextAttemptAt:
          type:
            - string
            - "null"
          format: date-time
        createdAt:
          type: string
          format: date-time
        secret:
          type: string
          description: For checking signatures. Shown only here.
      additionalProperties: false
      title: WebhookWithSecret
    Webhook:
      type: object
      required:
        - id
        - url
        - format
        - types
        - leagueId
        - tournamentId
        - board
        - paused
        - pausedBy
        - failingSince
        - nextAttemptAt
        - createdAt
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        url:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 2000
          pattern: ^[^\p{Cc}\p{Cs}]*$
        format:
          $ref: "#/components/schemas/WebhookFormat"
          description: By default `discord` or `slack` for their addresses, and `standard`
            for any other.
        types:
          type:
            - array
            - "null"
          items:
            type: string
        leagueId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        tournamentId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        board:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        paused:
          type: boolean
        pausedBy:
          oneOf:
            - $ref: "#/components/schemas/WebhookPause"
            - type: "null"
          description: "`failures` after a day of them, and `gone` if the receiver says
            that it no longer exists."
        failingSince:
          type:
            - string
            - "null"
          format: date-time
        nextAttemptAt:
          type:
            - string
            - "null"
          format: date-time
        createdAt:
          type: string
          format: date-time
      additionalProperties: false
      title: Webhook
    WebhookList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Webhook"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: WebhookList
    WebhookChanges:
      type: object
      properties:
        url:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 2000
          pattern: ^[^\p{Cc}\p{Cs}]*$
        format:
          $ref: "#/components/schemas/WebhookFormat"
          description: By default `discord` or `slack` for their addresses, and `standard`
            for any other.
        types:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/FeedType"
            description: >-
              - `battle.finished`: A battle has a result. `data` is the battle.

              - `battle.corrected`: A result has changed, or was taken back.

              - `battle.deleted`: A battle that had a result was deleted. `data`
              has only its id.

              - `match.called`: A tournament's match was called to a court.
              `data` is its battle.

              - `tournament.finished`: A tournament is over. It comes again if a
              correction changes the winner, or after its last result was taken
              back.

              - `tournament.deleted`: A tournament was deleted, with its
              results. `data` has only its id.

              - `series.saved`: A series was added or corrected. `data` is the
              series.

              - `series.deleted`: A series was deleted.

              - `award.earned`: An award was earned or recorded. `data` is the
              award.

              - `award.revoked`: A correction has taken an award away.

              - `night.finished`: A league night's last score is in, its
              secretary has ended it, or its day is over. `data` has `leagueId`,
              `date` and `week`.

              - `league.updated`: One write changed too many series and awards
              to list, as an import of a season does. `data` counts them.

              - `league.deleted`: A league was deleted, with its scores and
              awards. `data` has only its id.

              - `board.record`: A score has taken a board's first place of all
              time. `data` is the score.

              - `board.periodEnded`: A board's season, or the day, week or month
              that it lists by default, has ended with scores in it. `data` is
              the period.

              - `board.deleted`: A board was deleted, with its scores. `data`
              has only its id.
          minItems: 1
          maxItems: 50
          description: Null for every type. Discord and Slack then get no routine ones,
            such as each saved series.
        leagueId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        tournamentId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        board:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        paused:
          type: boolean
          description: Resuming delivers every entry since, that is still kept.
      title: WebhookChanges
      additionalProperties: false
    WebhookDelivery:
      type: object
      required:
        - id
        - entryId
        - type
        - text
        - at
        - delivered
        - status
        - error
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        entryId:
          type:
            - string
            - "null"
          description: The item's id, which is its `webhook-id`. Null for a test.
        type:
          type: string
        text:
          type:
            - string
            - "null"
          description: The item's text. Null once it has expired or been erased.
        at:
          type: string
          format: date-time
        delivered:
          type: boolean
        status:
          type:
            - integer
            - "null"
          description: The receiver's HTTP status, if it answered.
        error:
          type:
            - string
            - "null"
      additionalProperties: false
      title: WebhookDelivery
    WebhookDeliveryList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/WebhookDelivery"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: WebhookDeliveryList
    Role:
      type: string
      enum:
        - admin
        - referee
        - secretary
        - game
        - manager
        - lanes
        - sensor
      title: Role
    NewKey:
      type: object
      required:
        - name
        - role
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        role:
          $ref: "#/components/schemas/Role"
        leagueId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: Any season of the league that a `secretary` runs, or that the
            `lanes` post games to.
        tournamentId:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: Limits a referee or a sensor to this tournament.
        court:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Limits a referee or a sensor to the battles on this court.
        boards:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          minItems: 1
          maxItems: 200
          description: Limits a game to these boards.
      additionalProperties: false
      title: NewKey
    CreatedKey:
      type: object
      required:
        - id
        - name
        - role
        - leagueId
        - tournamentId
        - court
        - boards
        - createdAt
        - createdBy
        - lastUsedAt
        - revokedAt
        - key
      properties:
        id:
          type: string
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        role:
          $ref: "#/components/schemas/Role"
        leagueId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        tournamentId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        court:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        boards:
          type:
            - array
            - "null"
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          minItems: 1
          maxItems: 200
          description: Limits a game to these boards.
        createdAt:
          type: string
          format: date-time
        createdBy:
          type:
            - string
            - "null"
          description: The id of the key that made it or its invitation, which is
            `command-line` for the command. Null where that is not known.
        lastUsedAt:
          type:
            - string
            - "null"
          format: date-time
          description: To within a minute.
        revokedAt:
          type:
            - string
            - "null"
          format: date-time
        key:
          type: string
          description: Shown only here.
      additionalProperties: false
      title: CreatedKey
    Key:
      type: object
      required:
        - id
        - name
        - role
        - leagueId
        - tournamentId
        - court
        - boards
        - createdAt
        - createdBy
        - lastUsedAt
        - revokedAt
      properties:
        id:
          type: string
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        role:
          $ref: "#/components/schemas/Role"
        leagueId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        tournamentId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        court:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        boards:
          type:
            - array
            - "null"
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          minItems: 1
          maxItems: 200
          description: Limits a game to these boards.
        createdAt:
          type: string
          format: date-time
        createdBy:
          type:
            - string
            - "null"
          description: The id of the key that made it or its invitation, which is
            `command-line` for the command. Null where that is not known.
        lastUsedAt:
          type:
            - string
            - "null"
          format: date-time
          description: To within a minute.
        revokedAt:
          type:
            - string
            - "null"
          format: date-time
      additionalProperties: false
      title: Key
    KeyList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Key"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: KeyList
    KeyChanges:
      type: object
      properties:
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
      title: KeyChanges
      additionalProperties: false
    RevokedKeys:
      type: object
      required:
        - alsoRevoked
      properties:
        alsoRevoked:
          type: array
          items:
            $ref: "#/components/schemas/Key"
          description: The keys of its role that it gave, and that those gave in turn.
      additionalProperties: false
      title: RevokedKeys
    Caller:
      type: object
      required:
        - id
        - name
        - role
        - leagueId
        - tournamentId
        - court
        - boards
        - firstSeasonId
      properties:
        id:
          type: string
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        role:
          $ref: "#/components/schemas/Role"
        leagueId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        tournamentId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        court:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        boards:
          type:
            - array
            - "null"
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          minItems: 1
          maxItems: 200
          description: Limits a game to these boards.
        firstSeasonId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: A secretary runs this season, and all that continue it.
      additionalProperties: false
      title: Caller
    InvitationStatus:
      type: string
      enum:
        - open
        - expired
        - accepted
        - revoked
      title: InvitationStatus
    CreatedInvitation:
      type: object
      required:
        - id
        - name
        - role
        - leagueId
        - tournamentId
        - court
        - boards
        - status
        - invitedBy
        - createdAt
        - expiresAt
        - lastUsedAt
        - code
        - url
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The key that it gives has the same id.
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        role:
          $ref: "#/components/schemas/Role"
        leagueId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        tournamentId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        court:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        boards:
          type:
            - array
            - "null"
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          minItems: 1
          maxItems: 200
          description: Limits a game to these boards.
        status:
          $ref: "#/components/schemas/InvitationStatus"
        invitedBy:
          type: string
          description: The id of the key that made it.
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type: string
          format: date-time
        lastUsedAt:
          type:
            - string
            - "null"
          format: date-time
          description: To within a minute.
        code:
          type: string
          description: Shown only here.
        url:
          type: string
          description: "A page that accepts the code, which it has after the #."
      additionalProperties: false
      title: CreatedInvitation
    Invitation:
      type: object
      required:
        - id
        - name
        - role
        - leagueId
        - tournamentId
        - court
        - boards
        - status
        - invitedBy
        - createdAt
        - expiresAt
        - lastUsedAt
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
          description: The key that it gives has the same id.
        name:
          type: string
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        role:
          $ref: "#/components/schemas/Role"
        leagueId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        tournamentId:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 0mjl8x2k40000f3k9q1z7d
        court:
          type:
            - string
            - "null"
          x-trim: true
          minLength: 1
          maxLength: 100
          pattern: ^[^\p{Cc}\p{Cs}]*$
        boards:
          type:
            - array
            - "null"
          items:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
            examples:
              - 0mjl8x2k40000f3k9q1z7d
          minItems: 1
          maxItems: 200
          description: Limits a game to these boards.
        status:
          $ref: "#/components/schemas/InvitationStatus"
        invitedBy:
          type: string
          description: The id of the key that made it.
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type: string
          format: date-time
        lastUsedAt:
          type:
            - string
            - "null"
          format: date-time
          description: To within a minute.
      additionalProperties: false
      title: Invitation
    InvitationList:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Invitation"
        nextCursor:
          type:
            - string
            - "null"
      additionalProperties: false
      title: InvitationList
    Acceptance:
      type: object
      required:
        - code
      properties:
        code:
          type: string
          maxLength: 200
      additionalProperties: false
      title: Acceptance
    BackupReason:
      type: string
      enum:
        - daily
        - manual
        - before-upgrade
        - before-restore
      title: BackupReason
    Backup:
      type: object
      required:
        - id
        - reason
        - createdAt
        - bytes
        - file
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          examples:
            - 2026-09-08T19-30-00.000Z-daily
        reason:
          $ref: "#/components/schemas/BackupReason"
        createdAt:
          type: string
          format: date-time
        bytes:
          type: number
        file:
          type: string
          description: Its path on the server.
      additionalProperties: false
      title: Backup
    BackupFailure:
      type: object
      required:
        - at
        - message
      properties:
        at:
          type: string
          format: date-time
        message:
          type: string
      additionalProperties: false
      title: BackupFailure
    BackupList:
      type: object
      required:
        - items
        - nextCursor
        - folder
        - lastFailure
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Backup"
        nextCursor:
          type:
            - string
            - "null"
        folder:
          type:
            - string
            - "null"
          description: On the server. Null where backups are turned off.
        lastFailure:
          oneOf:
            - $ref: "#/components/schemas/BackupFailure"
            - type: "null"
      additionalProperties: false
      title: BackupList
    Health:
      type: object
      required:
        - status
      properties:
        status:
          type: string
      additionalProperties: false
      title: Health
      examples:
        - status: ok
paths:
  /v1/battleminton/events:
    get:
      operationId: listEvents
      summary: List the events
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battleminton/events/{event}:
    get:
      operationId: getEvent
      summary: Get an event
      tags:
        - Battleminton
      parameters:
        - schema:
            $ref: "#/components/schemas/EventId"
          in: path
          name: event
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Event"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battleminton/body-parts:
    get:
      operationId: listBodyParts
      summary: List the body parts with their default points
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BodyPartList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battleminton/events/{event}/points:
    get:
      operationId: ruleOnContact
      summary: Whether a contact scores, and how much
      tags:
        - Battleminton
      parameters:
        - schema:
            $ref: "#/components/schemas/ShuttlecockPart"
          in: query
          name: shuttlecockPart
          required: true
        - schema:
            $ref: "#/components/schemas/BodyPartId"
          in: query
          name: bodyPart
          required: true
        - schema:
            $ref: "#/components/schemas/EventId"
          in: path
          name: event
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles:
    post:
      operationId: startBattle
      summary: Start a battle
      tags:
        - Battleminton
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewBattle"
            example:
              event: glider
              west: Ann
              east: Bo
              playTo: 21
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Battle"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listBattles
      summary: List battles
      tags:
        - Battleminton
      description: In the order that they were started. With `status=finished` and
        `order=newestFirst`, the latest result comes first.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            $ref: "#/components/schemas/PlayStatus"
          in: query
          name: status
          required: false
          description: "`live` leaves out those that wait for a court or a result."
        - schema:
            $ref: "#/components/schemas/EventId"
          in: query
          name: event
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: tournamentId
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: playerId
          required: false
        - schema:
            $ref: "#/components/schemas/TimeOrder"
          in: query
          name: order
          required: false
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BattleList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}:
    get:
      operationId: getBattle
      summary: Get a battle
      tags:
        - Battleminton
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Battle"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: correctBattle
      summary: Correct who played, or put a battle on a court
      tags:
        - Battleminton
      description: In a tournament with courts, a `court` of null puts it back in the queue.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BattleChanges"
            example:
              east: Bob
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Battle"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: in-use
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteBattle
      summary: Delete a battle and its contacts
      tags:
        - Battleminton
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: in-use
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/stream:
    get:
      operationId: watchBattle
      summary: Watch a battle
      tags:
        - Battleminton
      description: Server-sent events, whose `id` is the version and whose `data` is
        the whole resource. The current state comes first, also on a reconnect.
        A comment is sent every ten seconds.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: Last-Event-ID
          required: false
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
                contentMediaType: text/event-stream
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/finish:
    post:
      operationId: finishBattle
      summary: Finish a battle
      tags:
        - Battleminton
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Battle"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: battle-level, bracket-moved-on
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/forfeit:
    post:
      operationId: forfeitBattle
      summary: Record that a player gave up, or that neither came
      tags:
        - Battleminton
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Forfeit"
            example:
              by: east
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Battle"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: battle-finished, bracket-moved-on
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/result:
    post:
      operationId: enterResult
      summary: Enter a result from paper
      tags:
        - Battleminton
      description: It stands in place of the contacts' score, and of any earlier
        result, until the battle is reopened.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PaperResult"
            example:
              west: 21
              east: 17
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Battle"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: battle-level, bracket-moved-on
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/clock:
    post:
      operationId: runClock
      summary: Start, pause or reset a timed battle's clock
      tags:
        - Battleminton
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ClockCommand"
            example:
              command: start
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Battle"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: battle-finished, battle-untimed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/reopen:
    post:
      operationId: reopenBattle
      summary: Take back a finish, a forfeit or a result from paper
      tags:
        - Battleminton
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Reopening"
            example:
              ending: called
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Only says whether it can be done.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Battle"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: battle-finished, bracket-moved-on
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/decisions:
    get:
      operationId: listDecisions
      summary: List who voided, ended, reopened, moved or corrected what, oldest first
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DecisionList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/owner:
    get:
      operationId: getBattleOwner
      summary: Whose battle this is, and so who may delete it
      tags:
        - Battleminton
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BattleOwner"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/contacts:
    post:
      operationId: postContact
      summary: Record a contact
      tags:
        - Battleminton
      description: One that can't be counted gets 409, and is held for a referee to
        accept or dismiss.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewContact"
            example:
              scorer: west
              shuttlecockPart: base
              bodyPart: head
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - sensor
        - key:
            - referee
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PostedContact"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: battle-finished, battle-full, time-up, bracket-moved-on
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listContacts
      summary: List a battle's contacts, by default oldest first
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            $ref: "#/components/schemas/TimeOrder"
          in: query
          name: order
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ContactList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/contacts/batch:
    post:
      operationId: postContacts
      summary: Record several contacts
      tags:
        - Battleminton
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewContacts"
            example:
              contacts:
                - scorer: east
                  shuttlecockPart: base
                  bodyPart: torso
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - sensor
        - key:
            - referee
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PostedContacts"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: battle-finished, battle-full, time-up, bracket-moved-on
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/contacts/{contactId}:
    get:
      operationId: getContact
      summary: Get a contact
      tags:
        - Battleminton
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: contactId
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Contact"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/contacts/{contactId}/void:
    post:
      operationId: voidContact
      summary: Void a contact
      tags:
        - Battleminton
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: contactId
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Battle"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: bracket-moved-on
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/contacts/{contactId}/restore:
    post:
      operationId: restoreContact
      summary: Restore a voided contact
      tags:
        - Battleminton
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: contactId
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Battle"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: bracket-moved-on
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments:
    post:
      operationId: createTournament
      summary: Draw a tournament
      tags:
        - Battleminton
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTournament"
            example:
              name: Spring Open
              event: jet
              format: singleElimination
              players:
                - Ann
                - Bo
                - Cy
              playTo: 21
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listTournaments
      summary: List tournaments
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            $ref: "#/components/schemas/PlayStatus"
          in: query
          name: status
          required: false
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}:
    get:
      operationId: getTournament
      summary: Get a tournament
      tags:
        - Battleminton
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: renameTournament
      summary: Change a tournament's name, players, courts or settings
      tags:
        - Battleminton
      description: Another list of players is drawn again, and refused if a battle
        that has begun would lose its match. The other settings can be changed
        until a battle has begun, and the tie-breaks after that too.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TournamentChanges"
            example:
              name: Summer Open
      parameters:
        - schema:
            type: boolean
          in: query
          name: confirm
          required: false
          description: Needed to stop a battle that is on a court, or to drop a late
            entrant.
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Stores nothing.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedTournament"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: bracket-moved-on, confirmation-needed, in-use
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteTournament
      summary: Delete a tournament and its battles
      tags:
        - Battleminton
      description: Keys that are limited to it are revoked.
      parameters:
        - schema:
            type: boolean
          in: query
          name: withScores
          required: false
          description: Needed once a battle has begun.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: in-use
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/stream:
    get:
      operationId: watchTournament
      summary: Watch a tournament
      tags:
        - Battleminton
      description: Server-sent events, whose `id` is the version and whose `data` is
        the whole resource. The current state comes first, also on a reconnect.
        A comment is sent every ten seconds.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: Last-Event-ID
          required: false
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
                contentMediaType: text/event-stream
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/matches:
    get:
      operationId: listMatches
      summary: List the draw's matches, or one player's
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: playerId
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/queue:
    get:
      operationId: listQueue
      summary: List the matches that wait for a court, next first
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/standings:
    get:
      operationId: listTournamentStandings
      summary: List the players, best first
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentStandingList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/exports/{report}:
    get:
      operationId: exportTournament
      summary: Download the standings or the results as CSV or xlsx
      tags:
        - Battleminton
      parameters:
        - schema:
            $ref: "#/components/schemas/SheetFormat"
          in: query
          name: format
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            enum:
              - standings
              - results
          in: path
          name: report
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema:
                type: string
                contentMediaType: text/csv
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                contentMediaType: application/vnd.openxmlformats-officedocument.spreadsheetml.sheet
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/players/{playerId}/withdraw:
    post:
      operationId: withdrawPlayer
      summary: Withdraw a player, who forfeits every match that is left
      tags:
        - Battleminton
      parameters:
        - schema:
            type: boolean
          in: query
          name: confirm
          required: false
          description: Needed to stop a battle that is on a court, or to drop a late
            entrant.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: playerId
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: bracket-moved-on, confirmation-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/players/{playerId}/disqualify:
    post:
      operationId: disqualifyPlayer
      summary: Disqualify a player, who forfeits every match that is left and is
        placed last
      tags:
        - Battleminton
      parameters:
        - schema:
            type: boolean
          in: query
          name: confirm
          required: false
          description: Needed to stop a battle that is on a court, or to drop a late
            entrant.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: playerId
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: bracket-moved-on, confirmation-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/players/{playerId}/reinstate:
    post:
      operationId: reinstatePlayer
      summary: Take back a withdrawal or a disqualification
      tags:
        - Battleminton
      parameters:
        - schema:
            type: boolean
          in: query
          name: confirm
          required: false
          description: Needed to stop a battle that is on a court, or to drop a late
            entrant.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: playerId
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: bracket-moved-on, confirmation-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/held-contacts:
    get:
      operationId: listTournamentHeldContacts
      summary: List a tournament's contacts that wait for a referee
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HeldContactList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battles/{id}/held-contacts:
    get:
      operationId: listHeldContacts
      summary: List a battle's contacts that wait for a referee
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HeldContactList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/held-contacts/{id}/accept:
    post:
      operationId: acceptHeldContact
      summary: Count a held contact
      tags:
        - Battleminton
      description: A later battle that rests on another result is drawn again, unless
        it has begun.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HeldContactAcceptance"
            example: {}
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HeldContact"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: battle-finished, battle-full, time-up, bracket-moved-on,
            battle-unclear
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/held-contacts/{id}/dismiss:
    post:
      operationId: dismissHeldContact
      summary: Dismiss a held contact
      tags:
        - Battleminton
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HeldContact"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/courts:
    get:
      operationId: listCourts
      summary: List the courts, with what is on each
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CourtList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/courts/{court}:
    get:
      operationId: getCourt
      summary: Get a court's battle, and the one before
      tags:
        - Battleminton
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: path
          name: court
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Court"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/courts/{court}/stream:
    get:
      operationId: watchCourt
      summary: Watch a court, from one battle to the next
      tags:
        - Battleminton
      description: Server-sent events, whose `id` is the version and whose `data` is
        the whole resource. The current state comes first, also on a reconnect.
        A comment is sent every ten seconds.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: path
          name: court
          required: true
        - schema:
            type: string
          in: header
          name: Last-Event-ID
          required: false
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
                contentMediaType: text/event-stream
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/courts/{court}/contacts:
    post:
      operationId: postCourtContact
      summary: Record a contact in the battle that is on a court
      tags:
        - Battleminton
      description: One that can't be counted gets 409, and is held for a referee to
        accept or dismiss.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewContact"
            example:
              scorer: west
              shuttlecockPart: base
              bodyPart: head
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: path
          name: court
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - sensor
        - key:
            - referee
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PostedContact"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: battle-finished, battle-full, time-up, bracket-moved-on,
            court-empty, battle-unclear
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/courts/{court}/contacts/batch:
    post:
      operationId: postCourtContacts
      summary: Record several contacts in the battle that is on a court
      tags:
        - Battleminton
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewContacts"
            example:
              contacts:
                - scorer: east
                  shuttlecockPart: base
                  bodyPart: torso
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: path
          name: court
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - sensor
        - key:
            - referee
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PostedContacts"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: battle-finished, battle-full, time-up, bracket-moved-on,
            court-empty, battle-unclear
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players:
    get:
      operationId: listPlayers
      summary: List players, or find one by name or by your own id
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: query
          name: name
          required: false
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 128
            pattern: ^[^\p{Cc}\p{Cs}]*$
          example: member-17
          in: query
          name: externalId
          required: false
          description: Their id in your own system.
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: createPlayer
      summary: Add a player before their first battle
      tags:
        - Battleminton
      description: A battle makes its players by itself. This is for giving one an
        `externalId` beforehand.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewPlayer"
            example:
              name: Ann Lee
              externalId: member-17
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: already-exists
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players/{id}:
    get:
      operationId: getPlayer
      summary: Get a player's record, accuracy and ratings
      tags:
        - Battleminton
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerProfile"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: renamePlayer
      summary: Rename a player in every battle, or set their externalId
      tags:
        - Battleminton
      description: A referee may rename one who is only in battles and tournaments of
        their own.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerName"
            example:
              name: Ann Lee
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - referee
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: already-exists
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deletePlayer
      summary: Delete a player who has no battles
      tags:
        - Battleminton
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: in-use
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players/{id}/opponents:
    get:
      operationId: listOpponents
      summary: List a player's head-to-head results
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HeadToHeadList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players/{id}/merge:
    post:
      operationId: mergePlayers
      summary: Merge another player into this one
      tags:
        - Battleminton
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Merger"
            example:
              playerId: 0mjl8x2k40000f3k9q1z7d
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Only says what would move.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MergedPlayer"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: in-use
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/battleminton/events/{event}/rankings:
    get:
      operationId: listRankings
      summary: List an event's players by rating
      tags:
        - Battleminton
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: from
          required: false
          description: Only results from this day on count, and everyone starts it unrated.
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: to
          required: false
          description: The last day whose results count.
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 64
            pattern: ^[^\p{Cc}\p{Cs}]*$
          example: Europe/London
          in: query
          name: timeZone
          required: false
          description: Of those days. UTC by default.
        - schema:
            $ref: "#/components/schemas/EventId"
          in: path
          name: event
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RankingList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/award-types:
    get:
      operationId: listAwardTypes
      summary: List the award types
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
          in: header
          name: Accept-Language
          required: false
          description: "For the names of award types: en, es, fr, de."
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AwardTypeList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/award-programs:
    post:
      operationId: createProgram
      summary: Create an award program
      tags:
        - Bowling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewAwardProgram"
            example:
              name: House awards
              criteria:
                - code: triple
                  name: Triplicate
                  type: triplicate
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AwardProgram"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listPrograms
      summary: List award programs
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AwardProgramList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/award-programs/{id}:
    get:
      operationId: getProgram
      summary: Get an award program
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: leagueId
          required: false
          description: A season that uses the program. By default, each league's current
            one.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AwardProgram"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: changeProgram
      summary: Change an award program
      tags:
        - Bowling
      description: Weeks before `from` keep their criteria, and `start` is the start
        of the season. Without `from`, a change that would move an award is
        refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AwardProgramChanges"
            example:
              seasonStart: 09-01
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^((19|20|21)\d\d-\d\d-\d\d|next|start)$
          example: next
          in: query
          name: from
          required: false
          description: A date, `next` for the first week that is not yet bowled, or
            `start` for the whole season.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: leagueId
          required: false
          description: A season that uses the program. By default, each league's current
            one.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedAwardProgram"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: built-in, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteProgram
      summary: Delete an unused award program
      tags:
        - Bowling
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: built-in, in-use
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/award-programs/{id}/copies:
    post:
      operationId: copyProgram
      summary: Copy an award program
      tags:
        - Bowling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AwardProgramCopy"
            example:
              name: Our awards
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AwardProgram"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/award-programs/{id}/criteria:
    get:
      operationId: exportCriteria
      summary: Download the criteria as CSV
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: leagueId
          required: false
          description: A season that uses the program. By default, each league's current
            one.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: Accept-Language
          required: false
          description: "For the names of award types: en, es, fr, de."
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            text/csv:
              schema:
                type: string
                contentMediaType: text/csv
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: importCriteria
      summary: Replace the criteria from a file
      tags:
        - Bowling
      description: Weeks before `from` keep their criteria, and `start` is the start
        of the season. Without `from`, a change that would move an award is
        refused.
      requestBody:
        required: true
        content:
          text/csv:
            schema:
              type: string
              contentMediaType: text/csv
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              contentMediaType: application/vnd.openxmlformats-officedocument.spreadsheetml.sheet
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^((19|20|21)\d\d-\d\d-\d\d|next|start)$
          example: next
          in: query
          name: from
          required: false
          description: A date, `next` for the first week that is not yet bowled, or
            `start` for the whole season.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: leagueId
          required: false
          description: A season that uses the program. By default, each league's current
            one.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: charset
          required: false
          description: Of a CSV file that is not UTF-8, such as `windows-1252`. The
            Content-Type may name it instead.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: Accept-Language
          required: false
          description: "For the names of award types: en, es, fr, de."
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
        - schema:
            type: string
          in: header
          name: If-None-Match
          required: false
          description: With `*`, nothing is written if this exists already.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedAwardProgram"
        "400":
          description: invalid-input, invalid-file, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: built-in, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bowlers:
    post:
      operationId: createBowler
      summary: Create a bowler
      tags:
        - Bowling
      description: The league of `leagueId`, or else of a secretary's key, keeps them
        on record even off its roster. A member number that is known with the
        same name gives that bowler.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewBowler"
            example:
              name: Pat Quill
              birthDate: 1966-03-14
              gender: female
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: leagueId
          required: false
        - schema:
            type: boolean
          in: query
          name: separateBowler
          required: false
          description: Takes a member number that is on record under another name. The
            manager is shown both records.
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Bowler"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: number-taken
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listBowlers
      summary: List bowlers
      tags:
        - Bowling
      description: The birth date, gender and member number are there only for an
        admin, a manager, or a secretary whose league supplied them. Others are
        shown only those who are in a league, by the name that their leagues
        make public.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 40
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: query
          name: memberNumber
          required: false
          description: Needs a secretary, manager or admin key, and finds only the bowlers
            whose private fields it may see.
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BowlerList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/bowlers:
    get:
      operationId: listLeagueBowlers
      summary: List the bowlers that a league has on record
      tags:
        - Bowling
      description: The members of any of its seasons, and those whom it created. Given
        `name` and `memberNumber`, it lists those with either, compared as an
        import does.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: query
          name: name
          required: false
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 40
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: query
          name: memberNumber
          required: false
        - schema:
            type: boolean
          in: query
          name: onRoster
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeagueBowlerList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bowlers/duplicates:
    get:
      operationId: listDuplicates
      summary: List the records that may be one bowler
      tags:
        - Bowling
      description: They share a member number, or a name and a birth date.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DuplicateBowlersList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bowlers/disagreements:
    get:
      operationId: listDisagreements
      summary: List the details of shared bowlers on which leagues disagree
      tags:
        - Bowling
      description: Settle one by sending the right value to `PATCH /bowlers/{id}`.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DisagreementList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bowlers/duplicates/merge:
    post:
      operationId: mergeDuplicates
      summary: Merge the duplicates that leave no doubt
      tags:
        - Bowling
      description: Each goes into its oldest record, up to 200 at a time.
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MergedDuplicates"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bowlers/{id}:
    get:
      operationId: getBowler
      summary: Get a bowler
      tags:
        - Bowling
      description: The birth date, gender and member number are there only for an
        admin, a manager, or a secretary whose league supplied them. Others are
        shown only those who are in a league, by the name that their leagues
        make public.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Bowler"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: changeBowler
      summary: Correct a bowler
      tags:
        - Bowling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BowlerChanges"
            example:
              birthDate: 1966-03-15
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: boolean
          in: query
          name: separateBowler
          required: false
          description: Takes a member number that is on record under another name. The
            manager is shown both records.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedBowler"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: number-taken, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteBowler
      summary: Delete a bowler who has no series
      tags:
        - Bowling
      description: It answers with the changes if it moves a bowled match, or if
        `dryRun` is given. Otherwise with 204.
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consequences"
        "204":
          description: No Content
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: in-use, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bowlers/{id}/merge:
    post:
      operationId: mergeBowlers
      summary: Merge another record of this bowler into this one
      tags:
        - Bowling
      description: The other is deleted, so a secretary must run every league that it
        is in. Where both have a detail, this one's stays.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BowlerMerger"
            example:
              bowlerId: 0mjl8x2k40000f3k9q1z7d
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MergedBowler"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: records-clash, details-differ, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues:
    post:
      operationId: createLeague
      summary: Create a league
      tags:
        - Bowling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewLeague"
            example:
              name: Tuesday Mixed
              handicap:
                base: 220
                percent: 80
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listLeagues
      summary: List leagues
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeagueList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}:
    get:
      operationId: getLeague
      summary: Get a league
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: changeLeague
      summary: Change a league's rules
      tags:
        - Bowling
      description: The body is a JSON Merge Patch. Weeks before `from` keep their
        rules. Without `from`, a change that would move a bowled match or an
        award is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LeagueChanges"
            example:
              establishGames: 9
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^((19|20|21)\d\d-\d\d-\d\d|next|start)$
          example: next
          in: query
          name: from
          required: false
          description: A date, `next` for the first week that is not yet bowled, or
            `start` for the whole season.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedLeague"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteLeague
      summary: Delete a season of a league
      tags:
        - Bowling
      description: With its last season, the league's keys are revoked.
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: boolean
          in: query
          name: withScores
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: in-use
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/version:
    get:
      operationId: getLeagueVersion
      summary: Tell whether a league has changed
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeagueVersion"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/stream:
    get:
      operationId: watchLeague
      summary: Hear when a league changes
      tags:
        - Bowling
      description: Server-sent events, whose `id` is the version and whose `data` is
        the whole resource. The current state comes first, also on a reconnect.
        A comment is sent every ten seconds.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: Last-Event-ID
          required: false
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
                contentMediaType: text/event-stream
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/next-season:
    post:
      operationId: startNextSeason
      summary: Start next season from this one
      tags:
        - Bowling
      description: The league's keys and programs go on into it.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NextSeason"
            example:
              name: Tuesday Mixed 2027-28
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StartedSeason"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: already-exists
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/members:
    get:
      operationId: listMembers
      summary: List a league's members
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MemberList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/members/{bowlerId}:
    get:
      operationId: getMember
      summary: Get a member
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: bowlerId
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: putMember
      summary: Enrol a bowler, or change their entering average or team
      tags:
        - Bowling
      description: A field that is left out stays as it is, and null clears it. With
        `teamFrom`, earlier weeks keep the earlier team. Without, a newcomer
        joins from the first week not yet bowled, or their first series.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Enrolment"
            example:
              enteringAverage: 130
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: bowlerId
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
        - schema:
            type: string
          in: header
          name: If-None-Match
          required: false
          description: With `*`, nothing is written if this exists already.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedMember"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeMember
      summary: Remove a member who has no series
      tags:
        - Bowling
      description: It answers with the changes if it moves a bowled match, or if
        `dryRun` is given. Otherwise with 204.
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: bowlerId
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consequences"
        "204":
          description: No Content
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: in-use, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/teams:
    post:
      operationId: createTeam
      summary: Add a team
      tags:
        - Bowling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TeamName"
            example:
              name: Split Happens
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Team"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: already-exists
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listTeams
      summary: List a league's teams by number
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TeamList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/teams/{id}:
    get:
      operationId: getTeam
      summary: Get a team
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Team"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: renameTeam
      summary: Rename, renumber or withdraw a team
      tags:
        - Bowling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TeamChanges"
            example:
              name: Split Happens
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedTeam"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: already-exists, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteTeam
      summary: Delete a team, keeping its bowlers
      tags:
        - Bowling
      description: It answers with the changes if it moves a bowled match, or if
        `dryRun` is given. Otherwise with 204.
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consequences"
        "204":
          description: No Content
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: in-use, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/schedule:
    get:
      operationId: listWeeks
      summary: List the schedule's weeks
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WeekList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: drawSchedule
      summary: Draw a round-robin schedule
      tags:
        - Bowling
      description: The weeks that have been bowled stay, and the plan's later dates
        follow them.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SchedulePlan"
            example:
              startDate: 2026-09-08
              weeks: 30
              skipDates:
                - 2026-12-22
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
        - schema:
            type: string
          in: header
          name: If-None-Match
          required: false
          description: With `*`, nothing is written if this exists already.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                type: object
                required:
                  - items
                  - nextCursor
                  - changes
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Week"
                  nextCursor:
                    type:
                      - string
                      - "null"
                  changes:
                    $ref: "#/components/schemas/AwardChanges"
                additionalProperties: false
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: too-few-teams, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteSchedule
      summary: Delete the schedule
      tags:
        - Bowling
      description: Every match goes with it, so once one is bowled this needs `from=start`.
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consequences"
        "204":
          description: No Content
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/weeks:
    post:
      operationId: addWeek
      summary: Add a week to the schedule
      tags:
        - Bowling
      description: Weeks are numbered by date. Two on one date are two matches in a
        night, bowled as squads 1 and 2.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewWeek"
            example:
              date: 2027-04-13
              kind: rollOff
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedWeek"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/weeks/{week}:
    get:
      operationId: getWeek
      summary: Get a week of the schedule
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 104
          in: path
          name: week
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Week"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: changeWeek
      summary: Change a week's date, kind or pairings
      tags:
        - Bowling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WeekChanges"
            example:
              kind: position
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 104
          in: path
          name: week
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedWeek"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteWeek
      summary: Take a week off the schedule
      tags:
        - Bowling
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 104
          in: path
          name: week
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consequences"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/weeks/{week}/pairings:
    post:
      operationId: pairWeek
      summary: Pair a position round or a roll-off from the standings
      tags:
        - Bowling
      description: The pairings then stay, whatever is corrected later.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PairingRequest"
            example:
              firstLane: 1
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 104
          in: path
          name: week
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedWeek"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: too-few-teams, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/series:
    post:
      operationId: submitSeries
      summary: Submit a series and get its awards
      tags:
        - Bowling
      description: "`changes` has the awards gained or lost elsewhere, and the matches
        moved. `teamId` is for a substitute."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewSeries"
            example:
              bowlerId: 0mjl8x2k40000f3k9q1z7d
              contestDate: 2026-09-08
              games:
                - 210
                - 185
                - 210
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedSeries"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: already-exists, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listSeries
      summary: List a league's series by contest date
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: bowlerId
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: from
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: to
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SeriesList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/games:
    post:
      operationId: postGames
      summary: Add or correct single games, as they finish
      tags:
        - Bowling
      description: All are saved, or none. Each bowler's other games of the night stay
        as they are, so a repeat changes nothing.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LaneGames"
            example:
              contestDate: 2026-09-08
              games:
                - memberNumber: "77001"
                  game: 1
                  score: 187
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - lanes
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedGames"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/series/move:
    post:
      operationId: moveNight
      summary: Move a night's scores to another date
      tags:
        - Bowling
      description: The night's lineups, rulings and recorded awards go with them. A
        series that was bowled on another day keeps its `bowledOn`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NightMove"
            example:
              from: 2026-09-08
              to: 2026-09-15
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MovedNight"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: night-taken, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/series/{id}:
    get:
      operationId: getSeries
      summary: Get a series
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Series"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: correctSeries
      summary: Correct a series
      tags:
        - Bowling
      description: A field that is left out stays as it is. The body may be the one
        that GET gave, with corrections.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeriesCorrection"
            example:
              bowlerId: 0mjl8x2k40000f3k9q1z7d
              contestDate: 2026-09-08
              games:
                - 210
                - 195
                - 210
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
        - schema:
            type: string
          in: header
          name: If-None-Match
          required: false
          description: With `*`, nothing is written if this exists already.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedSeries"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: already-exists, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteSeries
      summary: Delete a series
      tags:
        - Bowling
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consequences"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/series/{id}/checks:
    get:
      operationId: listChecks
      summary: Why each award was or was not earned
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/series/{id}/history:
    get:
      operationId: listCorrections
      summary: List a series' corrections, even after its deletion
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CorrectionList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/weeks/{week}/matches:
    get:
      operationId: listWeekMatches
      summary: List a week's matches, bowled or not, with their reasons
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 104
          in: path
          name: week
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExplainedMatchList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/weeks/{week}/matches/{teamId}:
    get:
      operationId: getTeamMatch
      summary: Get a team's match, with the reason for every figure
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: opponentId
          required: false
          description: For a roll-off, where a team may have several.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 104
          in: path
          name: week
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: teamId
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExplainedMatch"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: changeLineup
      summary: Set a team's lineup or absentees, declare its forfeit, or override its
        points
      tags:
        - Bowling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LineupChanges"
            example:
              forfeit:
                reason: Snowed in
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 104
          in: path
          name: week
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: teamId
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedMatch"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/questions:
    get:
      operationId: listQuestions
      summary: List the series that count in no match
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/QuestionList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/adjustments:
    post:
      operationId: addAdjustment
      summary: Add pins and games to a bowler, or pins and points to a team
      tags:
        - Bowling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewAdjustment"
            example:
              date: 2026-09-01
              bowlerId: 0mjl8x2k40000f3k9q1z7d
              pins: 5400
              games: 30
              reason: Bowled before the move
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedAdjustment"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listAdjustments
      summary: List a league's adjustments by date
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AdjustmentList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/carried-totals/{date}:
    get:
      operationId: getCarriedTotals
      summary: Get the totals that a league has carried in as of a date
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: path
          name: date
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CarriedTotals"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: putCarriedTotals
      summary: Set the totals of every team and bowler, for a league that moves here
        in mid-season
      tags:
        - Bowling
      description: They replace the carried totals of the date in the path. Another
        `date` in the body moves them.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CarriedTotals"
            example:
              date: 2026-11-03
              totals:
                - bowlerId: 0mjl8x2k40000f3k9q1z7d
                  pins: 4050
                  games: 27
                  highGame: 279
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: path
          name: date
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
        - schema:
            type: string
          in: header
          name: If-None-Match
          required: false
          description: With `*`, nothing is written if this exists already.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedCarriedTotals"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/adjustments/{id}:
    get:
      operationId: getAdjustment
      summary: Get an adjustment
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Adjustment"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteAdjustment
      summary: Delete an adjustment
      tags:
        - Bowling
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consequences"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/awards/evaluate:
    post:
      operationId: evaluateAwards
      summary: What a series would earn, and why
      tags:
        - Bowling
      description: Stores nothing. Without `programId` or `criteria`, it uses `standard`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Trial"
            example:
              average: 130
              bowledOn: 2026-09-08
              games:
                - 210
                - 185
                - 210
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Evaluation"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/awards:
    get:
      operationId: listAwards
      summary: List a league's awards by contest date
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: bowlerId
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: from
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: to
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 10000
          in: query
          name: week
          required: false
          description: Of the schedule or, without one, the league's night with that number.
        - schema:
            $ref: "#/components/schemas/AwardStatus"
          in: query
          name: status
          required: false
          description: "`standing` by default."
        - schema:
            type: boolean
          in: query
          name: handedOut
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AwardList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: recordAward
      summary: Record an award that the scores don't show
      tags:
        - Bowling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewAward"
            example:
              bowlerId: 0mjl8x2k40000f3k9q1z7d
              code: split-7-10
              name: 7-10 split
              bowledOn: 2026-09-08
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedAward"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: already-exists, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/awards/hand-outs:
    post:
      operationId: handOutAwards
      summary: Mark many awards as handed out
      tags:
        - Bowling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HandOuts"
            example:
              ids:
                - 0mjl8x2k40000f3k9q1z7d
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HandedOut"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: award-revoked
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/awards/{id}:
    get:
      operationId: getAward
      summary: Get an award
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Award"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: markHandedOut
      summary: Mark an award as handed out
      tags:
        - Bowling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HandingOut"
            example:
              handedOut: true
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Award"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: award-revoked
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteAward
      summary: Delete a recorded or revoked award
      tags:
        - Bowling
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consequences"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: award-derived, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/imports:
    post:
      operationId: importFile
      summary: Import scores, a roster, a schedule or adjustments from CSV or xlsx
      tags:
        - Bowling
      description: "All or nothing. A file is read right, or refused: each entry of
        `errors` is a fault to put right in the file, or a question whose
        `answers` are query parameters to send it again with. `sheets` shows how
        it was read. The league remembers the answers that hold for next week's
        file. `contestDate` dates the rows that have no date."
      requestBody:
        required: true
        content:
          text/csv:
            schema:
              type: string
              contentMediaType: text/csv
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              contentMediaType: application/vnd.openxmlformats-officedocument.spreadsheetml.sheet
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            $ref: "#/components/schemas/DateOrder"
          in: query
          name: dateOrder
          required: false
          description: Needed where no date in the file shows whether the month or the day
            is first.
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: contestDate
          required: false
        - schema:
            type: array
            items:
              type: string
              x-trim: true
              minLength: 1
              maxLength: 200
              pattern: ^[^\p{Cc}\p{Cs}]*$
            maxItems: 256
          in: query
          name: column
          required: false
          description: What a column holds, as `<field>:<heading>`. "Column C" stands for
            any heading. The fields are name, firstName, middleName, lastName,
            suffix, memberNumber, birthDate, gender, team, enteringAverage,
            average, date, bowledOn, week, squad, unopposed, game, score, blind,
            present, frames, total, handicap, position, forfeitReason,
            forfeitedGames, overridePoints, overrideReason, from, until,
            division, teamNumber, teamDivision, withdrawnFrom, finalAverage,
            lane, team1, team2, kind, startsPart, postponedTo, pins, games,
            handicapPins, points, pointsLost, pointsUnearned, carried, highGame,
            highSeries, highHandicapGame, highHandicapSeries, reason, ignore,
            game1, game2, game3, game4, game5, game6, game7, game8, game9,
            game10, game11, game12.
        - schema:
            type: array
            items:
              type: string
              pattern: ^\d{1,7}(:.{1,100})?$
              examples:
                - "3"
                - 3:Scores
            maxItems: 256
          in: query
          name: headerRow
          required: false
          description: Of every sheet, or as `<row>:<sheet>` of one. 0 where there is none.
        - schema:
            type: array
            items:
              type: string
              pattern: ^(bowler|team|night|sum|vacancy|absentee|nothing):\d{1,7}(:.{1,100})?$
              examples:
                - sum:14
                - team:2:Scores
            maxItems: 256
          in: query
          name: row
          required: false
          description: What a row is, as `<kind>:<row>` or `<kind>:<row>:<sheet>`. The
            kinds are bowler, team, night, sum, vacancy, absentee, nothing.
        - schema:
            type: array
            items:
              type: string
              pattern: ^\d{1,7}(:.{1,100})?$
              examples:
                - "3"
                - 3:Scores
            maxItems: 256
          in: query
          name: skipRow
          required: false
          description: A row to leave out, given like `headerRow`. The same as
            `row=nothing:<row>`.
        - schema:
            type: array
            items:
              type: string
              pattern: ^(zeros:notBowled|zeros:bowled|sparePositions:none|otherName:same|newNumber:replace|newNumber:separate|likeBowler:same|likeBowler:separate|likeTeam:same|likeTeam:separate|blankCells:asAbove|blankCells:blank|handicapTitle:scratch|otherNight:replace|namesakes:separate|substitutes:yes|noMatch:averages|enteringAverages:keep|enteringAverages:replace|corrections:keep|corrections:replace|weekNumbers:byDate|recount:replace|undatedTotals:add|overlappingTotals:skip)(:\d{1,7}(:.{1,100})?)?$
              examples:
                - corrections:keep
                - likeBowler:same:14
            maxItems: 256
          in: query
          name: answer
          required: false
          description: An answer as a refusal offers it. Without a row, it settles every
            question of its kind that the file raises.
        - schema:
            type: array
            items:
              type: string
              x-trim: true
              minLength: 1
              maxLength: 100
              pattern: ^[^\p{Cc}\p{Cs}]*$
            maxItems: 256
          in: query
          name: skipSheet
          required: false
          description: A sheet to leave out.
        - schema:
            type: array
            items:
              type: string
              x-trim: true
              minLength: 1
              maxLength: 100
              pattern: ^[^\p{Cc}\p{Cs}]*$
            maxItems: 256
          in: query
          name: useSheet
          required: false
          description: A sheet to read that would be passed over.
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: query
          name: bowlerName
          required: false
          description: Whose scores the rows without a name are.
        - schema:
            type: boolean
          in: query
          name: separateBowler
          required: false
          description: Takes a member number that is on record under another name. The
            manager is shown both records.
        - schema:
            type: boolean
          in: query
          name: unmarkedBlinds
          required: false
          description: A game that its row's total leaves out is a blind score.
        - schema:
            $ref: "#/components/schemas/BlindScores"
          in: query
          name: blindScores
          required: false
          description: Which is right, where the number in a mark such as a150 is not what
            the league's rules give. By the `file`, it counts like i150.
        - schema:
            type: boolean
          in: query
          name: runningGames
          required: false
          description: Whether the game numbers run on from night to night.
        - schema:
            type: boolean
          in: query
          name: teamRows
          required: false
          description: Whether the rows that have only a name head teams, where that is in
            doubt.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: charset
          required: false
          description: Of a CSV file that is not UTF-8, such as `windows-1252`. The
            Content-Type may name it instead.
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 200
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: query
          name: fileName
          required: false
          description: For the list of imports.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportResult"
        "400":
          description: invalid-input, invalid-file, date-order-needed, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listImports
      summary: List a league's imports, newest first
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/imports/{id}/undo:
    post:
      operationId: undoImport
      summary: Undo an import
      tags:
        - Bowling
      description: All or nothing. Where a later write has changed what the import
        left, or relies on what it added, `errors` names each such thing.
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UndoneImport"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: changed-since, already-undone, import-expired, date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/nights:
    get:
      operationId: listNights
      summary: List the league's weeks, with how many series each has
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeagueNightList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/standings:
    get:
      operationId: listTeamStandings
      summary: List the teams, best first
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 100000
          in: query
          name: week
          required: false
          description: As of this week of the schedule or, without one, this league night.
            The latest by default.
        - schema:
            type: integer
            minimum: 0
            maximum: 104
          in: query
          name: part
          required: false
          description: A half or a third, from 1, or 0 for the whole season. The week's
            own by default.
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TeamStandingList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/averages:
    get:
      operationId: listAverages
      summary: List averages, handicaps and personal highs
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 100000
          in: query
          name: week
          required: false
          description: As of this week of the schedule or, without one, this league night.
            The latest by default.
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BowlerAverageList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/highs:
    get:
      operationId: getHighs
      summary: Get the season highs and the most improved
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 100000
          in: query
          name: week
          required: false
          description: As of this week of the schedule or, without one, this league night.
            The latest by default.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Highs"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/prizes:
    get:
      operationId: listPrizes
      summary: List the prize lists, with who is not eligible
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 100000
          in: query
          name: week
          required: false
          description: As of this week of the schedule or, without one, this league night.
            The latest by default.
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PrizeListList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/title:
    get:
      operationId: getTitle
      summary: Get each part's leaders, the roll-offs and the champion
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Title"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/matches:
    get:
      operationId: listTeamMatches
      summary: List match results, of one week or of all
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 100000
          in: query
          name: week
          required: false
          description: As of this week of the schedule or, without one, this league night.
            The latest by default.
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TeamMatchList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/exports/{report}:
    get:
      operationId: exportReport
      summary: Download a report, or the league's records, as CSV or xlsx
      tags:
        - Bowling
      description: Only the league's secretary and an admin get member numbers, birth
        dates and genders.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 100000
          in: query
          name: week
          required: false
          description: As of this week of the schedule or, without one, this league night.
            The latest by default.
        - schema:
            type: integer
            minimum: 0
            maximum: 104
          in: query
          name: part
          required: false
          description: A half or a third, from 1, or 0 for the whole season. The week's
            own by default.
        - schema:
            $ref: "#/components/schemas/SheetFormat"
          in: query
          name: format
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            enum:
              - awards
              - averages
              - standings
              - scores
              - roster
              - schedule
              - adjustments
              - final-averages
          in: path
          name: report
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema:
                type: string
                contentMediaType: text/csv
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                contentMediaType: application/vnd.openxmlformats-officedocument.spreadsheetml.sheet
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/teams/{id}/calendar:
    get:
      operationId: getTeamCalendar
      summary: Get a team's nights, opponents and lanes as an iCalendar feed
      tags:
        - Bowling
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            text/calendar:
              schema:
                type: string
                contentMediaType: text/calendar
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/awards:
    get:
      operationId: listAllAwards
      summary: List the awards of all leagues, by date and league
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: bowlerId
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: from
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: to
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 10000
          in: query
          name: week
          required: false
          description: Of the schedule or, without one, the league's night with that number.
        - schema:
            $ref: "#/components/schemas/AwardStatus"
          in: query
          name: status
          required: false
          description: "`standing` by default."
        - schema:
            type: boolean
          in: query
          name: handedOut
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: leagueId
          required: false
          description: Needed with `week`.
        - schema:
            type: boolean
          in: query
          name: isLeaguesOwn
          required: false
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AssociationAwardList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/honor-scores:
    get:
      operationId: listHonorScores
      summary: List every 300 game, eleven strikes in a row and 800 series, awarded or
        not
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: from
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: to
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: leagueId
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: bowlerId
          required: false
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HonorScoreList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/yearbook:
    get:
      operationId: listYearbook
      summary: List each bowler's averages in the season of a date
      tags:
        - Bowling
      description: The composite is all pins over all games. No-tap leagues stay out.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: date
          required: false
          description: Today by default.
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/YearbookEntryList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/scores-sent:
    get:
      operationId: listScoresSent
      summary: List which leagues have sent this week's scores
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: date
          required: false
          description: Today by default.
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeagueWeekList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/exports/{list}:
    get:
      operationId: exportAssociationList
      summary: Download the awards, the honor scores or the yearbook
      tags:
        - Bowling
      description: It takes the filters of the list of that name.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: bowlerId
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: from
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: to
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 10000
          in: query
          name: week
          required: false
          description: Of the schedule or, without one, the league's night with that number.
        - schema:
            $ref: "#/components/schemas/AwardStatus"
          in: query
          name: status
          required: false
          description: "`standing` by default."
        - schema:
            type: boolean
          in: query
          name: handedOut
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: leagueId
          required: false
          description: Needed with `week`.
        - schema:
            type: boolean
          in: query
          name: isLeaguesOwn
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: date
          required: false
          description: Today by default.
        - schema:
            $ref: "#/components/schemas/SheetFormat"
          in: query
          name: format
          required: false
        - schema:
            type: string
            enum:
              - awards
              - honor-scores
              - yearbook
          in: path
          name: list
          required: true
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema:
                type: string
                contentMediaType: text/csv
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                contentMediaType: application/vnd.openxmlformats-officedocument.spreadsheetml.sheet
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bowlers/{id}/averages:
    get:
      operationId: listBowlerAverages
      summary: List a bowler's averages in all their leagues, season by season
      tags:
        - Bowling
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BowlerYearList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/leagues/{id}/entering-averages:
    post:
      operationId: takeEnteringAverages
      summary: Take missing entering averages from last season's yearbook
      tags:
        - Bowling
      description: Each member who has none gets their composite, if that is official.
      parameters:
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Show what would change, and change nothing.
        - schema:
            $ref: "#/components/schemas/FromStart"
          in: query
          name: from
          required: false
          description: Lets a change that has no date move matches that have been bowled.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - secretary
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TakenAverages"
        "400":
          description: invalid-input, impossible-totals
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: date-needed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invaders/sessions:
    post:
      operationId: startSession
      summary: Start a game
      tags:
        - Invaders
      description: A game with options or a chosen seed is unranked. With a gamer's
        token, the game is theirs.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewSession"
            example:
              ruleset: classic
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - {}
        - key: []
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StartedSession"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invaders/sessions/{id}:
    get:
      operationId: getSession
      summary: Get a game
      tags:
        - Invaders
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Session"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invaders/sessions/{id}/steps:
    post:
      operationId: stepSession
      summary: Play up to 3,600 ticks
      tags:
        - Invaders
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Steps"
            example:
              fromTick: 0
              inputs:
                - ticks: 30
                  move: left
                  fire: true
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - token: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Session"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: wrong-tick, wrong-mode, game-over
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invaders/sessions/{id}/live:
    get:
      operationId: playLive
      summary: Play a live game over WebSocket
      tags:
        - Invaders
      description: The messages are described in docs/live-protocol.md.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "101":
          description: Switching Protocols
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: wrong-mode
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "426":
          description: upgrade-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invaders/sessions/{id}/replay:
    get:
      operationId: getReplay
      summary: Get a game's replay
      tags:
        - Invaders
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Replay"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invaders/sessions/{id}/score:
    post:
      operationId: reportScore
      summary: Put a finished game on its board
      tags:
        - Invaders
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ScoreReport"
            example:
              name: Zoë
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - token: []
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Score"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: game-not-over, game-unranked, already-reported
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invaders/high-score:
    get:
      operationId: getHighScore
      summary: Get the high score
      tags:
        - Invaders
      parameters:
        - schema:
            type: string
            enum:
              - classic-stepped
              - arcade-stepped
              - daily-stepped
              - classic-live
              - arcade-live
              - daily-live
          in: query
          name: board
          required: false
          description: classic-stepped by default. A daily board gives today's.
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HighScoreAnswer"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invaders/replays/verify:
    post:
      operationId: verifyReplay
      summary: Play a replay through
      tags:
        - Invaders
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Replay"
            example:
              ruleset: classic
              rulesetVersion: 1
              seed: 7
              options: {}
              inputs:
                - ticks: 3600
                  fire: true
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReplayResult"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games:
    post:
      operationId: uploadGame
      summary: Upload a game's rules, or a new version of them
      tags:
        - Games
      description: They are tried first, and refused if they are seen to depend on the
        engine. A fault's `row` is its line.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGame"
            example:
              id: three-taps
              name: Three Taps
              source: |-
                export const start = () => 0;
                export const step = (taps) => taps + 1;
                export const isOver = (taps) => taps === 3;
                export const score = (taps) => taps;
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UploadedGame"
        "400":
          description: invalid-input, rules-failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listGames
      summary: List games
      tags:
        - Games
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}:
    get:
      operationId: getGame
      summary: Get a game
      tags:
        - Games
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteGame
      summary: Delete a game that no board uses
      tags:
        - Games
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: in-use
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/versions/{version}:
    get:
      operationId: getGameVersion
      summary: Get one version of a game's rules
      tags:
        - Games
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: version
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameVersion"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/boards/{board}/runs:
    post:
      operationId: startRun
      summary: Start a run, and get its seed
      tags:
        - Games
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewRun"
            example: {}
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - gamer: []
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/runs/{id}/finish:
    post:
      operationId: finishRun
      summary: Send a run's inputs, and have its score worked out
      tags:
        - Games
      description: Inputs after the game's end are dropped. A run that is refused
        stays open.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RunInputs"
            example:
              inputs:
                - input: left
                  ticks: 30
                - input:
                    fire: true
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - gamer: []
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Score"
        "400":
          description: invalid-input, rules-failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: already-reported, game-not-over, run-expired, score-differs, too-fast
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/differing-runs:
    get:
      operationId: getDifferingRuns
      summary: Count the runs of the last 30 days that were refused because their
        player saw another score
      tags:
        - Games
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DifferingRuns"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/runs/{id}/replay:
    get:
      operationId: getRunReplay
      summary: Get a finished run's seed, inputs and rules
      tags:
        - Games
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RunReplay"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/boards:
    post:
      operationId: createBoard
      summary: Create a board for a game that runs elsewhere
      tags:
        - Boards
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewBoard"
            example:
              id: canyon-run
              name: Canyon Run
              order: asc
              keep: best
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: already-exists
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listBoards
      summary: List boards
      tags:
        - Boards
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BoardList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/boards/{board}:
    get:
      operationId: getBoard
      summary: Get a board
      tags:
        - Boards
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: renameBoard
      summary: Change a board's name or settings
      tags:
        - Boards
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardChanges"
            example:
              name: Canyon Run II
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: built-in, in-use, too-many-scores
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteBoard
      summary: Delete a board and its scores
      tags:
        - Boards
      parameters:
        - schema:
            type: boolean
          in: query
          name: withScores
          required: false
          description: Needed once it has a score.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: built-in, in-use
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/boards/{board}/stream:
    get:
      operationId: watchBoard
      summary: Watch a board
      tags:
        - Boards
      description: Server-sent events, whose `id` is the version and whose `data` is
        the whole resource. The current state comes first, also on a reconnect.
        A comment is sent every ten seconds.
      parameters:
        - schema:
            $ref: "#/components/schemas/Period"
          in: query
          name: period
          required: false
          description: "`all` by default. When the next one begins, its scores are sent
            with the same version."
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
        - schema:
            type: string
          in: header
          name: Last-Event-ID
          required: false
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
                contentMediaType: text/event-stream
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/boards/{board}/scores:
    post:
      operationId: postScore
      summary: Report a score from a game that runs elsewhere
      tags:
        - Boards
      description: A key reports for any player, so it belongs on a server. Without a
        `playerId`, the name is the player. A gamer reports for themselves, to a
        board that is open to gamers.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewScore"
            example:
              name: Zoë
              score: 61250
              playerId: player-17
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - game
        - key:
            - admin
        - gamer: []
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Score"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listScores
      summary: List scores, best first
      tags:
        - Boards
      parameters:
        - schema:
            $ref: "#/components/schemas/Period"
          in: query
          name: period
          required: false
          description: By default the board's own, which is all time unless it says
            otherwise.
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: date
          required: false
          description: Any day of that period. Today by default.
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: query
          name: season
          required: false
          description: A season's name, in place of `period` and `date`.
        - schema:
            type: array
            items:
              type: string
              x-trim: true
              minLength: 1
              maxLength: 128
              pattern: ^[^\p{Cc}\p{Cs}]*$
            maxItems: 100
          in: query
          name: playerId
          required: false
          description: Only these players, each with their best score.
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ScoreList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/boards/{board}/scores/{id}:
    get:
      operationId: getScore
      summary: Get a score and its rank
      tags:
        - Boards
      parameters:
        - schema:
            $ref: "#/components/schemas/Period"
          in: query
          name: period
          required: false
          description: By default the board's own, which is all time unless it says
            otherwise.
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: date
          required: false
          description: Any day of that period. Today by default.
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: query
          name: season
          required: false
          description: A season's name, in place of `period` and `date`.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Score"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: renameScore
      summary: Change the name of a score's player
      tags:
        - Boards
      description: It holds for their other scores and for later ones, and for a gamer
        on every board.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ScoreName"
            example:
              name: Anonymous
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Score"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeScore
      summary: Remove a score
      tags:
        - Boards
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/boards/{board}/scores/{id}/around:
    get:
      operationId: listScoresAround
      summary: List the scores around one
      tags:
        - Boards
      parameters:
        - schema:
            $ref: "#/components/schemas/Period"
          in: query
          name: period
          required: false
          description: By default the board's own, which is all time unless it says
            otherwise.
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: date
          required: false
          description: Any day of that period. Today by default.
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: query
          name: season
          required: false
          description: A season's name, in place of `period` and `date`.
        - schema:
            type: integer
            minimum: 1
            maximum: 100
          in: query
          name: reach
          required: false
          description: How many on each side. 5 by default.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ScoreList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/boards/{board}/players/{playerId}:
    get:
      operationId: getPlayerScore
      summary: Get a player's best score and its rank
      tags:
        - Boards
      parameters:
        - schema:
            $ref: "#/components/schemas/Period"
          in: query
          name: period
          required: false
          description: By default the board's own, which is all time unless it says
            otherwise.
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: date
          required: false
          description: Any day of that period. Today by default.
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: query
          name: season
          required: false
          description: A season's name, in place of `period` and `date`.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 128
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: path
          name: playerId
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Score"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: erasePlayer
      summary: Erase a player, with every score that they reported
      tags:
        - Boards
      parameters:
        - schema:
            type: boolean
          in: query
          name: everyBoard
          required: false
          description: From all the other boards too.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 128
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: path
          name: playerId
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/boards/{board}/players/{playerId}/around:
    get:
      operationId: listScoresAroundPlayer
      summary: List the scores around a player's best
      tags:
        - Boards
      parameters:
        - schema:
            $ref: "#/components/schemas/Period"
          in: query
          name: period
          required: false
          description: By default the board's own, which is all time unless it says
            otherwise.
        - schema:
            type: string
            format: date
            pattern: ^(19|20|21)
          example: 2026-09-08
          in: query
          name: date
          required: false
          description: Any day of that period. Today by default.
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 100
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: query
          name: season
          required: false
          description: A season's name, in place of `period` and `date`.
        - schema:
            type: integer
            minimum: 1
            maximum: 100
          in: query
          name: reach
          required: false
          description: How many on each side. 5 by default.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 128
            pattern: ^[^\p{Cc}\p{Cs}]*$
          in: path
          name: playerId
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ScoreList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/boards/{board}/periods:
    get:
      operationId: listBoardPeriods
      summary: List the days, weeks, months or seasons that have scores, with their
        winners
      tags:
        - Boards
      parameters:
        - schema:
            type: string
            enum:
              - day
              - week
              - month
              - season
          in: query
          name: period
          required: false
          description: "`day` by default."
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: board
          required: true
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BoardPeriodList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/gamers:
    post:
      operationId: createGamer
      summary: Get an identity and its token
      tags:
        - Boards
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGamer"
            example:
              name: Zoë
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - {}
        - key: []
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedInGamer"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: already-exists
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listGamers
      summary: List gamers, or find one by your own id
      tags:
        - Boards
      description: A game's key must give `externalId`, and finds only the gamers that
        a key for its boards has made.
      parameters:
        - schema:
            type: string
            x-trim: true
            minLength: 1
            maxLength: 128
            pattern: ^[^\p{Cc}\p{Cs}]*$
          example: member-17
          in: query
          name: externalId
          required: false
          description: Their id in your own system.
        - schema:
            type: boolean
          in: query
          name: banned
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - key:
            - game
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamerList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/gamers/{id}:
    get:
      operationId: getGamer
      summary: Get a gamer
      tags:
        - Boards
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key:
            - admin
        - gamer: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Gamer"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: changeGamer
      summary: Rename a gamer, ban them or lift the ban
      tags:
        - Boards
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GamerChanges"
            example:
              name: Zoë II
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
        - gamer: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Gamer"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: already-exists
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: eraseGamer
      summary: Erase a gamer, with all their scores and games
      tags:
        - Boards
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
        - gamer: []
      responses:
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/gamers/{id}/transfer-code:
    post:
      operationId: createTransferCode
      summary: Get a code that lets in another device
      tags:
        - Boards
      description: It works once, within 15 minutes.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
        - gamer: []
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TransferCode"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/gamers/{id}/tokens:
    post:
      operationId: createGamerToken
      summary: Give a gamer a token for a new device
      tags:
        - Boards
      description: For a game's server, once the player has signed in there.
        `signOutOthers` is for a device that is lost.
      parameters:
        - schema:
            type: boolean
          in: query
          name: signOutOthers
          required: false
          description: The gamer's earlier tokens stop working.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - game
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedInGamer"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/gamers/transfer:
    post:
      operationId: transferGamer
      summary: Swap a code for a token of this device's own
      tags:
        - Boards
      description: The gamer's other devices stay signed in.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Transfer"
            example:
              code: 7KQ2M-X94TD
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - {}
        - key: []
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedInGamer"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/feed:
    get:
      operationId: readFeed
      summary: Read what has happened, oldest first
      tags:
        - Feed
      description: Without `after` it starts at the oldest entry. They are kept for 30
        days. With `order=newestFirst` it gives only the latest.
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: after
          required: false
          description: A `cursor` from the feed, or `now` for only what happens next.
        - schema:
            type: array
            items:
              $ref: "#/components/schemas/FeedType"
              description: >-
                - `battle.finished`: A battle has a result. `data` is the
                battle.

                - `battle.corrected`: A result has changed, or was taken back.

                - `battle.deleted`: A battle that had a result was deleted.
                `data` has only its id.

                - `match.called`: A tournament's match was called to a court.
                `data` is its battle.

                - `tournament.finished`: A tournament is over. It comes again if
                a correction changes the winner, or after its last result was
                taken back.

                - `tournament.deleted`: A tournament was deleted, with its
                results. `data` has only its id.

                - `series.saved`: A series was added or corrected. `data` is the
                series.

                - `series.deleted`: A series was deleted.

                - `award.earned`: An award was earned or recorded. `data` is the
                award.

                - `award.revoked`: A correction has taken an award away.

                - `night.finished`: A league night's last score is in, its
                secretary has ended it, or its day is over. `data` has
                `leagueId`, `date` and `week`.

                - `league.updated`: One write changed too many series and awards
                to list, as an import of a season does. `data` counts them.

                - `league.deleted`: A league was deleted, with its scores and
                awards. `data` has only its id.

                - `board.record`: A score has taken a board's first place of all
                time. `data` is the score.

                - `board.periodEnded`: A board's season, or the day, week or
                month that it lists by default, has ended with scores in it.
                `data` is the period.

                - `board.deleted`: A board was deleted, with its scores. `data`
                has only its id.
            minItems: 1
            maxItems: 50
          in: query
          name: type
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: leagueId
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: tournamentId
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: board
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            $ref: "#/components/schemas/TimeOrder"
          in: query
          name: order
          required: false
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FeedPage"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: cursor-expired
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/feed/stream:
    get:
      operationId: watchFeed
      summary: Follow the feed
      tags:
        - Feed
      description: Server-sent events, whose `id` is the cursor and whose `data` is
        the item. It goes on from `Last-Event-ID`, or else from `after`, or else
        from now.
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: after
          required: false
          description: A `cursor` from the feed, or `now` for only what happens next.
        - schema:
            type: array
            items:
              $ref: "#/components/schemas/FeedType"
              description: >-
                - `battle.finished`: A battle has a result. `data` is the
                battle.

                - `battle.corrected`: A result has changed, or was taken back.

                - `battle.deleted`: A battle that had a result was deleted.
                `data` has only its id.

                - `match.called`: A tournament's match was called to a court.
                `data` is its battle.

                - `tournament.finished`: A tournament is over. It comes again if
                a correction changes the winner, or after its last result was
                taken back.

                - `tournament.deleted`: A tournament was deleted, with its
                results. `data` has only its id.

                - `series.saved`: A series was added or corrected. `data` is the
                series.

                - `series.deleted`: A series was deleted.

                - `award.earned`: An award was earned or recorded. `data` is the
                award.

                - `award.revoked`: A correction has taken an award away.

                - `night.finished`: A league night's last score is in, its
                secretary has ended it, or its day is over. `data` has
                `leagueId`, `date` and `week`.

                - `league.updated`: One write changed too many series and awards
                to list, as an import of a season does. `data` counts them.

                - `league.deleted`: A league was deleted, with its scores and
                awards. `data` has only its id.

                - `board.record`: A score has taken a board's first place of all
                time. `data` is the score.

                - `board.periodEnded`: A board's season, or the day, week or
                month that it lists by default, has ended with scores in it.
                `data` is the period.

                - `board.deleted`: A board was deleted, with its scores. `data`
                has only its id.
            minItems: 1
            maxItems: 50
          in: query
          name: type
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: leagueId
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: tournamentId
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: query
          name: board
          required: false
        - schema:
            type: string
          in: header
          name: Last-Event-ID
          required: false
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
                contentMediaType: text/event-stream
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: cursor-expired
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited, too-many-open
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/webhooks:
    post:
      operationId: createWebhook
      summary: Have new entries sent to an address
      tags:
        - Feed
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewWebhook"
            example:
              url: https://bot.example/tallyhouse
              types:
                - battle.finished
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookWithSecret"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listWebhooks
      summary: List webhooks
      tags:
        - Feed
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/webhooks/{id}:
    get:
      operationId: getWebhook
      summary: Get a webhook
      tags:
        - Feed
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: changeWebhook
      summary: Change, pause or resume a webhook
      tags:
        - Feed
      description: "`paused: false` also ends the wait after a failure."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookChanges"
            example:
              paused: true
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteWebhook
      summary: Delete a webhook
      tags:
        - Feed
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/webhooks/{id}/secret:
    post:
      operationId: replaceWebhookSecret
      summary: Replace a webhook's secret
      tags:
        - Feed
      description: For a day, each delivery has the old secret's signature too.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookWithSecret"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/webhooks/{id}/test:
    post:
      operationId: testWebhook
      summary: Send a test now, and say how it went
      tags:
        - Feed
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookDelivery"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/webhooks/{id}/deliveries:
    get:
      operationId: listWebhookDeliveries
      summary: List a webhook's attempts, newest first
      tags:
        - Feed
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookDeliveryList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/webhooks/{id}/deliveries/{deliveryId}/resend:
    post:
      operationId: resendWebhookDelivery
      summary: Send a delivery's entry again now
      tags:
        - Feed
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: deliveryId
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookDelivery"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/keys:
    post:
      operationId: createKey
      summary: Create a key
      tags:
        - Keys
      description: A manager makes, lists, renames and revokes the keys of secretaries
        and lanes.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewKey"
            example:
              name: Court 1
              role: referee
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedKey"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listKeys
      summary: List keys
      tags:
        - Keys
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/KeyList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/keys/{id}:
    get:
      operationId: getKey
      summary: Get a key
      tags:
        - Keys
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: renameKey
      summary: Rename a key
      tags:
        - Keys
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/KeyChanges"
            example:
              name: Court 2
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: revokeKey
      summary: Revoke a key
      tags:
        - Keys
      description: The keys of the same role that it gave are revoked with it, except
        your own. The answer lists them, and is 204 where there are none.
      parameters:
        - schema:
            type: boolean
          in: query
          name: keepGiven
          required: false
          description: Keeps the keys that it gave, for a rotation.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key:
            - manager
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RevokedKeys"
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: last-admin-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me:
    get:
      operationId: getCaller
      summary: Whose key this is
      tags:
        - Keys
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Caller"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invitations:
    post:
      operationId: invite
      summary: Make a link that gives one device a key
      tags:
        - Keys
      description: It works once, within seven days. An admin may invite anyone, a
        manager secretaries and managers, a secretary a deputy to their league,
        and a referee others to their own tournament.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewKey"
            example:
              name: Court 1
              role: referee
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key: []
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedInvitation"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: in-use
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listInvitations
      summary: List your invitations, and those that your invitees made
      tags:
        - Keys
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InvitationList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invitations/accept:
    post:
      operationId: acceptInvitation
      summary: Exchange an invitation's code for a key
      tags:
        - Keys
      description: With an `Idempotency-Key`, a request whose answer was lost can be
        repeated.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Acceptance"
            example:
              code: 0mjl8x2k40000f3k9q1z7d.secret
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - {}
        - key: []
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedKey"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: invitation-used
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invitations/{id}:
    get:
      operationId: getInvitation
      summary: Get an invitation
      tags:
        - Keys
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key: []
      responses:
        "200":
          description: OK
          headers:
            ETag:
              schema:
                type: string
              description: For If-Match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Invitation"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: withdrawInvitation
      summary: Withdraw an invitation, or revoke the key that it gave
      tags:
        - Keys
      description: The keys of the same role that it gave are revoked with it, except
        your own. The answer lists them, and is 204 where there are none.
      parameters:
        - schema:
            type: boolean
          in: query
          name: keepGiven
          required: false
          description: Keeps the keys that it gave, for a rotation.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
        - schema:
            type: string
          in: header
          name: If-Match
          required: false
          description: The ETag that a GET gave of this path or, for a POST, of the
            resource above it. If that has changed, nothing is written.
      security:
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RevokedKeys"
        "204":
          description: No Content
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: last-admin-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/backups:
    get:
      operationId: listBackups
      summary: List the backups, newest first
      tags:
        - Backups
      description: "`lastFailure` is null unless the last attempt at a backup failed."
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: cursor
          required: false
          description: The `nextCursor` of the page before.
      security:
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BackupList"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: takeBackup
      summary: Take a backup now
      tags:
        - Backups
      parameters:
        - schema:
            type: string
            pattern: ^[ -~]{1,255}$
          in: header
          name: Idempotency-Key
          required: false
          description: A repeat with the same key gets the first answer and writes nothing.
      security:
        - key:
            - admin
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Backup"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: backup-failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: changed-meanwhile
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: too-large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: unsupported-media-type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: idempotency-key-reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/backups/{id}/file:
    get:
      operationId: downloadBackup
      summary: Download a backup
      tags:
        - Backups
      description: It holds birth dates and the hashes of keys, so keep it private.
        `tallyhouse restore` takes it.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$
          example: 0mjl8x2k40000f3k9q1z7d
          in: path
          name: id
          required: true
      security:
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            application/vnd.sqlite3:
              schema:
                type: string
                contentMediaType: application/vnd.sqlite3
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: not-found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /metrics:
    get:
      operationId: getMetrics
      summary: Prometheus metrics
      tags:
        - Service
      security:
        - key:
            - admin
      responses:
        "200":
          description: OK
          content:
            text/plain:
              schema:
                type: string
                contentMediaType: text/plain
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key, key-required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: forbidden
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /healthz:
    get:
      operationId: getHealth
      summary: Whether the process is up
      tags:
        - Service
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /readyz:
    get:
      operationId: getReadiness
      summary: Whether the database takes reads and writes
      tags:
        - Service
      security:
        - {}
        - key: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
        "400":
          description: invalid-input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: unknown-key
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: rate-limited
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: overloaded, database-unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
servers:
  - url: /
tags:
  - name: Battleminton
    description: Battles, contacts, tournaments, courts and players.
  - name: Bowling
    description: Leagues, series, awards, imports and reports.
  - name: Invaders
    description: Games that the server plays, and their replays.
  - name: Games
    description: Uploaded rules, and the runs that they verify.
  - name: Boards
    description: Gamers and their high scores, for Invaders and for games that run
      elsewhere.
  - name: Feed
    description: What has happened, to read, to follow, or to be sent as webhooks.
  - name: Keys
    description: Who may write.
  - name: Backups
    description: Copies of all the data, which the service takes every day.
  - name: Service
    description: Health and metrics.
