use super::*;

fn fault(files: Files) -> String {
    Catalogue::parse(files).err().expect("it has a fault")
}

#[test]
fn five_generals_have_twenty_skills_that_each_cost_qi_and_time() {
    check().unwrap();
    let skills: Vec<_> =
        Element::ALL.iter().flat_map(|&element| SKILLS.of(Owner::General(element)).skip(1)).collect();

    assert_eq!(skills.len(), 20);
    assert!(skills.iter().all(|skill| skill.qi > 0.0 && skill.wind_up.0 >= 4 && skill.cooldown.0 > 0));
}

#[test]
fn a_faulty_skill_is_refused_with_its_file_and_cause() {
    for (from, to, cause) in [
        ("power = 2.4", "power = -2.4", "line"),
        ("power = 2.4", "power = nan", "must be from 0"),
        ("power = 2.4", "powre = 2.4", "unknown field `powre`"),
        ("sundered = 4", "sundered = 40", "horse-cutter: a condition lasts over"),
        ("sundered = 4", "sleepy = 4", "unknown variant `sleepy`"),
        ("wind_up = 0.55", "wind_up = 0", "horse-cutter: it has no wind-up"),
        ("radius = 4.5", "radius = 0", "whirlwind: its range or size"),
        ("\"whirlwind\"", "\"sabre\"", "sabre: another has this name"),
        ("general = \"metal\"", "general = \"wood\"", "General(Metal) must have exactly 5"),
    ] {
        let fault = fault(Files { skills: &FILES.skills.replacen(from, to, 1), ..FILES });
        assert!(fault.starts_with("data/skills.toml: ") && fault.contains(cause), "{fault}");
    }
}

#[test]
fn faulty_generals_pickups_soldiers_and_numbers_are_refused() {
    let faults = [
        fault(Files { generals: &FILES.generals.replacen("speed = 5.8", "speed = 58", 1), ..FILES }),
        fault(Files { pickups: &FILES.pickups.replacen("every = [", "every = [99", 1), ..FILES }),
        fault(Files { soldiers: &FILES.soldiers.replacen("morale is broken", "morale is lost", 1), ..FILES }),
        fault(Files { battle: &FILES.battle.replacen("critical = 1.5", "critical = nan", 1), ..FILES }),
    ];

    for (fault, cause) in
        faults.iter().zip(["generals.metal: its speed", "data/pickups.toml", "lost", "a factor"])
    {
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn files_saved_on_windows_load() {
    let skills = format!("\u{feff}{}", FILES.skills.replace('\n', "\r\n"));

    assert_eq!(
        Catalogue::parse(Files { skills: &skills, ..FILES }).unwrap().skills.all().count(),
        SKILLS.all().count()
    );
}

#[test]
fn attributes_come_from_level_and_equipment() {
    let metal = |level, gear| GENERALS.physique(Element::Metal, level, Gear(gear)).attributes;
    let (first, tenth) = (metal(1, [Tier::Plain; 3]), metal(11, [Tier::Plain; 3]));
    let armed = metal(11, [Tier::Heroic, Tier::Fine, Tier::Plain]);

    assert_eq!(f32::from(tenth.health), (f32::from(first.health) * 1.6).round());
    assert_eq!([armed.attack - tenth.attack, armed.defence - tenth.defence, armed.qi - tenth.qi], [18, 9, 0]);
}
