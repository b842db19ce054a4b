-- Sallies from the wall, against the sapper and his powder.

local waves = {
    { progress = 0.1, foe = "green-standard", count = 3, line = "sapper-seen" },
    { progress = 0.4, foe = "bannerman", count = 3, line = "sapper-sally" },
    { progress = 0.7, foe = "bannerman", count = 3, line = "sapper-near" },
}
local sent = 0
local cried = false

function think(now)
    if now.health < 0.5 and not cried then
        cried = true
        say("sapper-hurt")
    end

    -- A wave waits until the one before it is nearly beaten.
    local wave = waves[sent + 1]
    if wave and now.progress >= wave.progress and now.raiders <= 1 then
        sent = sent + 1
        summon(wave.foe, wave.count)
        say(wave.line)
    end
end
