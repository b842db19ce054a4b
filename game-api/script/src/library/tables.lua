-- The table library, written in Lua so that the meter sees its loops. C's would run unwatched over any
-- range that an argument or `__len` claims.

local host = ...
local spend = host.spend
local error, type, select, tointeger = error, type, select, math.tointeger
local concat, unpack, format = table.concat, table.unpack, string.format

local function bad_argument(position, name, cause)
  error(format("bad argument #%d to '%s' (%s)", position, name, cause), 0)
end

-- The argument as an integer, or `default` if it is left out.
local function whole(value, position, name, default)
  if value == nil and default then return default end
  return tointeger(value) or bad_argument(position, name, "whole number expected, got " .. type(value))
end

host.bad_argument, host.whole = bad_argument, whole

local function length(list, name)
  if type(list) ~= "table" then bad_argument(1, name, "table expected, got " .. type(list)) end
  return tointeger(#list) or error("object length is not an integer", 0)
end

-- A plain copy of a range, and its length.
local function slice(list, first, last)
  local copy, count = {}, 0

  for index = first, last do
    count = count + 1
    copy[count] = list[index]
  end
  return copy, count
end

function table.insert(list, ...)
  local free, count = length(list, "insert") + 1, select("#", ...)

  if count == 1 then
    list[free] = ...
    return
  end
  if count ~= 2 then error("wrong number of arguments to 'insert'", 0) end

  local position, value = ...
  position = whole(position, 2, "insert")
  if position < 1 or position > free then bad_argument(2, "insert", "position out of bounds") end

  for index = free, position + 1, -1 do list[index] = list[index - 1] end
  list[position] = value
end

function table.remove(list, position)
  local last = length(list, "remove")
  position = whole(position, 2, "remove", last)

  if position ~= last and (position < 1 or position > last + 1) then
    bad_argument(2, "remove", "position out of bounds")
  end

  local value = list[position]
  for index = position, last - 1 do list[index] = list[index + 1] end
  list[position > last and position or last] = nil
  return value
end

function table.move(source, first, last, start, target)
  first, last, start = whole(first, 2, "move"), whole(last, 3, "move"), whole(start, 4, "move")
  target = target or source

  if start > first and start <= last and target == source then
    for index = last, first, -1 do target[start + index - first] = source[index] end
  else
    for index = first, last do target[start + index - first] = source[index] end
  end
  return target
end

function table.concat(list, separator, first, last)
  local size = length(list, "concat")
  local copy, count = slice(list, whole(first, 3, "concat", 1), whole(last, 4, "concat", size))

  -- Numbers are slow to write.
  spend(count * 8)
  return concat(copy, separator, 1, count)
end

function table.unpack(list, first, last)
  local copy, count = slice(list, whole(first, 2, "unpack", 1), whole(last, 3, "unpack", length(list, "unpack")))
  return unpack(copy, 1, count)
end

local function less(left, right) return left < right end

local function merge_sort(list, spare, first, last, is_before)
  if first >= last then return end
  local middle = (first + last) // 2

  merge_sort(list, spare, first, middle, is_before)
  merge_sort(list, spare, middle + 1, last, is_before)
  for index = first, middle do spare[index - first + 1] = list[index] end

  -- Once the left half is used up, the rest of the right is already in place.
  local left, right, place = 1, middle + 1, first
  while place < right do
    if right <= last and is_before(list[right], spare[left]) then
      list[place], right = list[right], right + 1
    else
      list[place], left = spare[left], left + 1
    end
    place = place + 1
  end
end

-- Unlike C's, this is stable, and does not choose its pivots by the clock.
function table.sort(list, is_before)
  merge_sort(list, {}, 1, length(list, "sort"), is_before or less)
end
