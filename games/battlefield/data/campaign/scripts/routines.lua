-- What every script may call from its `think`. Each run of a script has its own copy.

local sent = 0

-- Each wave is { progress, foe, count, line }, and waits until the one before it is nearly beaten.
function send_waves(waves, now)
    local wave = waves[sent + 1]

    if wave and now.progress >= wave.progress and now.raiders <= 1 then
        sent = sent + 1
        summon(wave.foe, wave.count)
        say(wave.line)
    end
end

local said = {}

function say_once(line)
    if not said[line] then
        said[line] = true
        say(line)
    end
end

function cry_when_hurt(line, now)
    if now.health < 0.5 then
        say_once(line)
    end
end

local reached, casts, next_cast = 0, 0, 0

-- Each phase is { health, line, skills, pause }, and may have a `speed`, and a `count` of a `foe` to summon.
-- It begins at that share of health, and uses its skills in turn, `pause` seconds apart.
function fight_in_phases(phases, now)
    local coming = phases[reached + 1]

    if coming and now.health <= coming.health then
        reached, casts, next_cast = reached + 1, 0, now.seconds + 2
        say(coming.line)
        hasten(coming.speed or 1)
        if coming.foe then
            summon(coming.foe, coming.count)
        end
    end

    local phase = phases[reached]
    if now.seconds >= next_cast then
        cast(phase.skills[casts % #phase.skills + 1])
        casts, next_cast = casts + 1, now.seconds + phase.pause
    end
end
