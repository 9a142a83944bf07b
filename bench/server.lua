-- For wrk, from server.py. GETs the URL, or POSTs each line of a file once, pausing for
-- PAUSE_MS before each request if that is set. Prints one line of JSON that counts
-- only the answers that it hoped for.
local threads, bodies = {}, nil
good = 0

local pause_ms = tonumber(os.getenv("PAUSE_MS") or "0")
delay = pause_ms > 0 and function() return pause_ms end or nil

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  local get = wrk.format()
  bodies = args[1] and io.lines(args[1])
  request = function()
    return bodies and wrk.format("POST", nil, nil, bodies() or "") or get
  end
end

function response(status)
  good = good + (status == (bodies and 201 or 200) and 1 or 0)
end

function done(summary, latency)
  local errors, count = summary.errors, threads[1]:get("good")
  local bad = summary.requests - count + errors.connect + errors.read + errors.write + errors.timeout
  io.write(string.format('{"good": %d, "bad": %d, "seconds": %f, "p99_ms": %f}\n',
    count, bad, summary.duration / 1e6, latency:percentile(99) / 1e3))
end
