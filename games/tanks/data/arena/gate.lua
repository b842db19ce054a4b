-- On a sensor: sinks the gate that it `opens` while any tank is near.
local DEPTH, SPEED = 2.1, 6
local near = 0

local function swing(depth)
  move(self.extras.opens, 0, -depth, 0, SPEED)
  emit("gate")
end

function enter(who)
  if not who.actor then return end

  near = near + 1
  if near == 1 then swing(DEPTH) end
end

function leave(who)
  if not who.actor then return end

  near = near - 1
  if near == 0 then swing(0) end
end
