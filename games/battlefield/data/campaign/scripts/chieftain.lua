-- Chieftain Meng rolls rocks, then drums up his guard, and at last fights alone and in haste.

local phases = {
    { health = 1, line = "chieftain-rocks", skills = { "rockfall" }, pause = 9 },
    { health = 0.65, line = "chieftain-drum", skills = { "bronze-drum" }, pause = 14, guards = 2 },
    { health = 0.3, line = "chieftain-alone", skills = { "rockfall", "bronze-drum" }, pause = 7, speed = 1.3 },
}
local reached = 0
local casts = 0
local next_cast = 0

local function begin(phase, now)
    say(phase.line)
    hasten(phase.speed or 1)
    if phase.guards then
        summon("drum-guard", phase.guards)
    end
    casts = 0
    next_cast = now.seconds + 2
end

function think(now)
    local coming = phases[reached + 1]
    if coming and now.health <= coming.health then
        reached = reached + 1
        begin(coming, now)
    end

    local phase = phases[reached]
    if now.seconds >= next_cast then
        cast(phase.skills[casts % #phase.skills + 1])
        casts = casts + 1
        next_cast = now.seconds + phase.pause
    end
end
