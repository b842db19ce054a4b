-- Foragers from the hungry fort come for the village's harvest.

local waves = {
    { progress = 0, foe = "forager", count = 3, line = "village-foragers" },
    { progress = 0.4, foe = "musketeer", count = 3, line = "village-muskets" },
    { progress = 0.8, foe = "forager", count = 3, line = "village-last" },
}
local sent = 0
local cried = false

function think(now)
    if now.health < 0.5 and not cried then
        cried = true
        say("village-hurt")
    end

    -- A wave waits until the one before it is nearly beaten.
    local wave = waves[sent + 1]
    if wave and now.progress >= wave.progress and now.raiders <= 1 then
        sent = sent + 1
        summon(wave.foe, wave.count)
        say(wave.line)
    end
end
