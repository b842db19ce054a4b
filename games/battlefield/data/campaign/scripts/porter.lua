-- Three ambushes on the porter's way down to the camp.

local waves = {
    { progress = 0.1, foe = "hill-scout", count = 3, line = "porter-scouts" },
    { progress = 0.4, foe = "grain-raider", count = 3, line = "porter-raiders" },
    { progress = 0.7, foe = "pass-sentry", count = 3, line = "porter-sentries" },
}
local sent = 0
local cried = false

function think(now)
    if now.health < 0.5 and not cried then
        cried = true
        say("porter-hurt")
    end

    -- A wave waits until the one before it is nearly beaten.
    local wave = waves[sent + 1]
    if wave and now.progress >= wave.progress and now.raiders <= 1 then
        sent = sent + 1
        summon(wave.foe, wave.count)
        say(wave.line)
    end
end
