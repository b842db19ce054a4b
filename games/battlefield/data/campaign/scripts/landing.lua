-- The garrison tries to drive the landing back into the river.

local waves = {
    { progress = 0, foe = "green-standard", count = 3, line = "landing-moored" },
    { progress = 0.25, foe = "green-standard", count = 4, line = "landing-more" },
    { progress = 0.55, foe = "bannerman", count = 3, line = "landing-banners" },
    { progress = 0.85, foe = "banner-captain", count = 1, line = "landing-captain" },
}
local sent = 0
local cried = false

function think(now)
    if now.health < 0.5 and not cried then
        cried = true
        say("landing-hurt")
    end

    -- A wave waits until the one before it is nearly beaten.
    local wave = waves[sent + 1]
    if wave and now.progress >= wave.progress and now.raiders <= 1 then
        sent = sent + 1
        summon(wave.foe, wave.count)
        say(wave.line)
    end
end
