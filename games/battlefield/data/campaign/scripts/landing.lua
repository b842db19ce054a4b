-- The garrison tries to drive the landing back into the river.

local waves = {
    { progress = 0, foe = "green-standard", count = 3, line = "landing-moored" },
    { progress = 0.25, foe = "green-standard", count = 4, line = "landing-more" },
    { progress = 0.55, foe = "bannerman", count = 3, line = "landing-banners" },
    { progress = 0.85, foe = "banner-captain", count = 1, line = "landing-captain" },
}

function think(now)
    send_waves(waves, now)
    cry_when_hurt("landing-hurt", now)
end
