-- The chieftain's men climb to put out the beacon, and their captain comes last.

local waves = {
    { progress = 0, foe = "grain-raider", count = 3, line = "beacon-lit" },
    { progress = 0.25, foe = "pass-sentry", count = 3, line = "beacon-sentries" },
    { progress = 0.55, foe = "drum-guard", count = 3, line = "beacon-guards" },
    { progress = 0.85, foe = "pass-captain", count = 1, line = "beacon-captain" },
}

function think(now)
    send_waves(waves, now)
    cry_when_hurt("beacon-hurt", now)
end
