-- Coyett fires volleys, then calls out his guard and throws grenades, and at last trusts to his rapier.

local phases = {
    { health = 1, line = "governor-volleys", skills = { "volley" }, pause = 9, speed = 0.8 },
    { health = 0.7, line = "governor-grenades", skills = { "grenade", "volley" }, pause = 6, speed = 1, guards = 2 },
    { health = 0.3, line = "governor-rapier", skills = { "grenade" }, pause = 12, speed = 1.4 },
}
local reached = 0
local casts = 0
local next_cast = 0
local yielding = false

local function begin(phase, now)
    say(phase.line)
    hasten(phase.speed)
    if phase.guards then
        summon("zeelandia-guard", phase.guards)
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
    if now.health <= 0.08 and not yielding then
        yielding = true
        say("governor-yields")
    elseif now.seconds >= next_cast and not yielding then
        cast(phase.skills[casts % #phase.skills + 1])
        casts = casts + 1
        next_cast = now.seconds + phase.pause
    end
end
