-- Three ambushes on the porter's way down to the camp.

local waves = {
    { progress = 0.1, foe = "hill-scout", count = 3, line = "porter-scouts" },
    { progress = 0.4, foe = "grain-raider", count = 3, line = "porter-raiders" },
    { progress = 0.7, foe = "pass-sentry", count = 3, line = "porter-sentries" },
}

function think(now)
    send_waves(waves, now)
    cry_when_hurt("porter-hurt", now)
end
