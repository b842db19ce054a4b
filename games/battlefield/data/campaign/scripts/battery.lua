-- Zeelandia's garrison sallies to spike the guns before they are laid.

local waves = {
    { progress = 0, foe = "musketeer", count = 3, line = "battery-digging" },
    { progress = 0.25, foe = "gunner", count = 3, line = "battery-spikes" },
    { progress = 0.55, foe = "zeelandia-guard", count = 3, line = "battery-guards" },
    { progress = 0.85, foe = "zeelandia-captain", count = 1, line = "battery-laid" },
}

function think(now)
    send_waves(waves, now)
    cry_when_hurt("battery-hurt", now)
end
