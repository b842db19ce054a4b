-- The basic functions: no way out of the sandbox, and no way to run while the meter is off.

local host = ...
local spend, caught, write, stride = host.spend, host.caught, host.print, host.stride
local error, type, rawget, tostring, pcall = error, type, rawget, tostring, pcall
local getmetatable, setmetatable, pack, concat = getmetatable, setmetatable, table.pack, table.concat
local create, wrap, resume = coroutine.create, coroutine.wrap, coroutine.resume

math.randomseed(host.seed, 0)
math.randomseed, collectgarbage, dofile, load, loadfile, warn = nil, nil, nil, nil, nil, nil

function print(...)
  local words = pack(...)

  for index = 1, words.n do words[index] = tostring(words[index]) end
  write(concat(words, "\t", 1, words.n))
end

local function checked(is_fine, ...)
  if not is_fine then caught((...)) end
  return is_fine, ...
end

local function protected(...) return checked(pcall(...)) end

local function handled(handler, is_fine, ...)
  if is_fine then return true, ... end

  local _, result = protected(handler, (...))
  return false, result
end

_G.pcall = protected

-- Lua's own runs the handler where the error was raised, which may be inside the meter's hook.
function xpcall(work, handler, ...) return handled(handler, protected(work, ...)) end

function coroutine.resume(...) return checked(resume(...)) end

-- Each coroutine counts its own instructions, and may end before it first pays.
function coroutine.create(work)
  spend(stride)
  return create(work)
end

function coroutine.wrap(work)
  spend(stride)
  return wrap(work)
end

-- `__gc` runs with hooks off, as does `__close` when the hook raises an error, and `__mode` can make one
-- collection quadratic. Lua is given a copy of each metatable, so that they cannot be added later.
local REFUSED <const> = { "__close", "__gc", "__mode" }
local COPIED <const> = {
  "__add", "__band", "__bnot", "__bor", "__bxor", "__call", "__concat", "__div", "__eq", "__idiv", "__index",
  "__le", "__len", "__lt", "__metatable", "__mod", "__mul", "__name", "__newindex", "__pairs", "__pow", "__shl",
  "__shr", "__sub", "__tostring", "__unm",
}

-- Where a copy keeps its original.
local ORIGINAL <const> = {}

local function copy_of(metatable)
  local copy = { [ORIGINAL] = metatable }

  for index = 1, #REFUSED do
    if rawget(metatable, REFUSED[index]) ~= nil then error("scripts cannot use " .. REFUSED[index], 0) end
  end
  for index = 1, #COPIED do copy[COPIED[index]] = rawget(metatable, COPIED[index]) end
  return copy
end

function _G.setmetatable(object, metatable)
  return setmetatable(object, type(metatable) == "table" and copy_of(metatable) or metatable)
end

function _G.getmetatable(object)
  local metatable = getmetatable(object)
  return type(metatable) == "table" and rawget(metatable, ORIGINAL) or metatable
end
