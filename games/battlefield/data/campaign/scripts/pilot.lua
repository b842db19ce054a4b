-- Patrols fire on He Bin as he marks the channel.

local waves = {
    { progress = 0.1, foe = "musketeer", count = 2, line = "pilot-patrol" },
    { progress = 0.4, foe = "musketeer", count = 3, line = "pilot-known" },
    { progress = 0.7, foe = "musketeer", count = 3, line = "pilot-tide" },
}
local sent = 0
local cried = false

function think(now)
    if now.health < 0.5 and not cried then
        cried = true
        say("pilot-hurt")
    end

    -- A wave waits until the one before it is nearly beaten.
    local wave = waves[sent + 1]
    if wave and now.progress >= wave.progress and now.raiders <= 1 then
        sent = sent + 1
        summon(wave.foe, wave.count)
        say(wave.line)
    end
end
