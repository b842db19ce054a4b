-- The string library: patterns go to the metered matcher, and other work is paid for by the byte.

local host = ...
local spend, search, whole, bad_argument = host.spend, host.search, host.whole, host.bad_argument
local error, type, select, tonumber = error, type, select, tonumber
local sub, rep, concat = string.sub, string.rep, table.concat

local BYTES_PER_STEP <const> = 4

local function pay_for(value)
  if type(value) == "string" and #value > 64 then spend(#value // BYTES_PER_STEP) end
end

local function paid(result, ...)
  pay_for(result)
  return result, ...
end

-- For a function whose work grows with its first argument or its result.
local function metered(work)
  return function(...)
    pay_for((...))
    return paid(work(...))
  end
end

for _, name in ipairs { "format", "lower", "reverse", "upper" } do string[name] = metered(string[name]) end
for _, name in ipairs { "codepoint", "len", "offset" } do utf8[name] = metered(utf8[name]) end
_G.tonumber = metered(tonumber)

-- For a function that makes bytes out of numbers.
local function watched(work)
  local noticed = host.noticed
  return function(...) return noticed(work(...)) end
end

string.char, string.format, utf8.char = watched(string.char), watched(string.format), watched(utf8.char)

-- The same characters as Lua's own, without holding a zero byte.
utf8.charpattern = "[^\x80-\xC1\xFE\xFF][\x80-\xBF]*"

local byte = string.byte

function string.byte(text, first, last)
  if last then pay_for(sub(text, first or 1, last)) end
  return byte(text, first, last)
end

local function text_of(value, position, name)
  if type(value) == "string" then return value end
  if type(value) == "number" then return value .. "" end
  bad_argument(position, name, "string expected, got " .. type(value))
end

function string.rep(text, count, separator)
  text, count, separator = text_of(text, 1, "rep"), whole(count, 2, "rep"), text_of(separator or "", 3, "rep")

  -- With nothing to copy, C would count all the way and never run out of memory.
  if text == "" and separator == "" then return "" end
  return paid(rep(text, count, separator))
end

-- Passes on what `search` found, or raises what it objects to.
local function found(first, ...)
  if first == false then error(..., 0) end
  return first, ...
end

-- The captures of a match, or with none the whole of it.
local function captures(text, first, last, ...)
  if not first then return nil end
  if ... then return ... end
  return sub(text, first, last)
end

local function arguments(name, text, pattern, start)
  text, pattern, start = text_of(text, 1, name), text_of(pattern, 2, name), whole(start, 3, name, 1)

  if start < 0 then start = #text + start + 1 end
  return text, pattern, start < 1 and 1 or start
end

function string.find(text, pattern, start, is_plain)
  text, pattern, start = arguments("find", text, pattern, start)
  return found(search(text, pattern, not not is_plain, start))
end

function string.match(text, pattern, start)
  text, pattern, start = arguments("match", text, pattern, start)
  return captures(text, found(search(text, pattern, false, start)))
end

function string.gmatch(text, pattern, start)
  text, pattern, start = arguments("gmatch", text, pattern, start)
  if sub(pattern, 1, 1) == "^" then pattern = "%" .. pattern end
  local previous

  local function advance(first, last, ...)
    if first then start, previous = last + 1, last end
    return captures(text, first, last, ...)
  end
  return function() return advance(found(search(text, pattern, false, start, previous))) end
end

local function expand(template, match, ...)
  local pieces, start = {}, 1

  for mark in function() return (search(template, "%", true, start)) end do
    local code, piece = sub(template, mark + 1, mark + 1), nil

    if code == "%" then
      piece = code
    elseif code == "0" then
      piece = match
    elseif tonumber(code) and tonumber(code) <= select("#", ...) then
      piece = select(tonumber(code), ...)
    else
      error("invalid use of '%" .. code .. "' in replacement string", 0)
    end
    pieces[#pieces + 1], start = sub(template, start, mark - 1) .. piece, mark + 2
  end
  return concat(pieces) .. sub(template, start)
end

local function substitute(replacement, match, ...)
  local kind, value = type(replacement), nil

  if kind == "function" then
    value = replacement(...)
  elseif kind == "table" then
    value = replacement[...]
  else
    value = expand(text_of(replacement, 3, "gsub"), match, ...)
  end

  if not value then return match end
  if type(value) == "string" or type(value) == "number" then return value end
  error("invalid replacement value (a " .. type(value) .. ")", 0)
end

function string.gsub(text, pattern, replacement, most)
  text, pattern = arguments("gsub", text, pattern)
  most = whole(most, 4, "gsub", #text + 1)
  if most > 1 and sub(pattern, 1, 1) == "^" then most = 1 end
  local pieces, count, start, previous = {}, 0, 1, nil

  local function replace(first, last, ...)
    if not first then return false end
    local value = substitute(replacement, sub(text, first, last), captures(text, first, last, ...))

    count = count + 1
    pieces[count], start, previous = sub(text, start, first - 1) .. value, last + 1, last
    return true
  end

  while count < most and replace(found(search(text, pattern, false, start, previous))) do end
  return concat(pieces) .. sub(text, start), count
end

string.dump, string.pack, string.packsize, string.unpack = nil, nil, nil, nil
getmetatable("").__metatable = false
