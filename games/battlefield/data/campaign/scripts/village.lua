-- Foragers from the hungry fort come for the village's harvest.

local waves = {
    { progress = 0, foe = "forager", count = 3, line = "village-foragers" },
    { progress = 0.4, foe = "musketeer", count = 3, line = "village-muskets" },
    { progress = 0.8, foe = "forager", count = 3, line = "village-last" },
}

function think(now)
    send_waves(waves, now)
    cry_when_hurt("village-hurt", now)
end
