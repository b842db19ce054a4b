-- Patrols fire on He Bin as he marks the channel.

local waves = {
    { progress = 0.1, foe = "musketeer", count = 2, line = "pilot-patrol" },
    { progress = 0.4, foe = "musketeer", count = 3, line = "pilot-known" },
    { progress = 0.7, foe = "musketeer", count = 3, line = "pilot-tide" },
}

function think(now)
    send_waves(waves, now)
    cry_when_hurt("pilot-hurt", now)
end
