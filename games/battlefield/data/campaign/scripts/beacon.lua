-- The chieftain's men climb to put out the beacon, and their captain comes last.

local waves = {
    { progress = 0, foe = "grain-raider", count = 3, line = "beacon-lit" },
    { progress = 0.25, foe = "pass-sentry", count = 3, line = "beacon-sentries" },
    { progress = 0.55, foe = "drum-guard", count = 3, line = "beacon-guards" },
    { progress = 0.85, foe = "pass-captain", count = 1, line = "beacon-captain" },
}
local sent = 0
local cried = false

function think(now)
    if now.health < 0.5 and not cried then
        cried = true
        say("beacon-hurt")
    end

    -- A wave waits until the one before it is nearly beaten.
    local wave = waves[sent + 1]
    if wave and now.progress >= wave.progress and now.raiders <= 1 then
        sent = sent + 1
        summon(wave.foe, wave.count)
        say(wave.line)
    end
end
