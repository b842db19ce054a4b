-- Zeelandia's garrison sallies to spike the guns before they are laid.

local waves = {
    { progress = 0, foe = "musketeer", count = 3, line = "battery-digging" },
    { progress = 0.25, foe = "gunner", count = 3, line = "battery-spikes" },
    { progress = 0.55, foe = "zeelandia-guard", count = 3, line = "battery-guards" },
    { progress = 0.85, foe = "zeelandia-captain", count = 1, line = "battery-laid" },
}
local sent = 0
local cried = false

function think(now)
    if now.health < 0.5 and not cried then
        cried = true
        say("battery-hurt")
    end

    -- A wave waits until the one before it is nearly beaten.
    local wave = waves[sent + 1]
    if wave and now.progress >= wave.progress and now.raiders <= 1 then
        sent = sent + 1
        summon(wave.foe, wave.count)
        say(wave.line)
    end
end
