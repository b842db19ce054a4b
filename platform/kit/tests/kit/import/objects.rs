//! Tiled's objects.

use yanwu_sdk::glam::Vec2;

use super::{Desk, Imported, tmx};

/// On a map of 32 by 32 tiles.
fn import(desk: &Desk, objects: &str) -> Imported {
    desk.import_tiled([32, 32], &format!(r#"<objectgroup name="Things">{objects}</objectgroup>"#))
}

/// The place of a pixel of that map.
fn place(east: f32, south: f32) -> Vec2 {
    Vec2::new(east, south) / 8.0 - 32.5
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

#[test]
fn the_files_own_spawns_replace_the_starters_of_their_kind_and_patrol_its_routes() {
    let desk = Desk::new();
    let imported = import(
        &desk,
        r#"<object id="1" name="Camp 1" x="100" y="60"><point/></object>
        <object id="2" type="camp" x="400" y="400" width="40" height="40"/>
        <object id="3" type="hill" x="200" y="200">
          <properties><property name="route" type="object" value="4"/></properties></object>
        <object id="4" name="Wall walk" type="patrol" x="200" y="200"><polyline points="0,0 80,0"/></object>
        <object id="5" type="dutch" x="300" y="100"><polyline points="0,0 0,40"/></object>"#,
    );
    let outline = imported.map.outline();
    let route = |kind| {
        &outline.routes[outline.spawns.iter().find(|own| own.kind == kind).unwrap().route.as_ref().unwrap()]
    };

    assert_eq!(imported.spawns("camp"), [place(100.0, 60.0), place(420.0, 420.0)]);
    assert_eq!(*route("hill"), [place(200.0, 200.0), place(280.0, 200.0)]);
    assert_eq!(*route("dutch"), [place(300.0, 100.0), place(300.0, 140.0)]);
    assert!(imported.is_playable());
    imported.says(r#"Layer "Things": 5 objects; to routes 1, spawns 4"#);
}

#[test]
fn a_players_start_moves_the_first_camp_and_a_spawn_in_a_wall_steps_out() {
    let desk = Desk::new();
    let imported = import(
        &desk,
        r#"<object id="1" name="PlayerStart" x="100" y="60"><point/></object>
        <object id="2" type="cache" x="410" y="410"><point/></object>
        <object id="3" type="wall" x="400" y="400" width="40" height="40"/>"#,
    );

    assert_eq!(imported.spawns("camp")[0], place(100.0, 60.0));
    assert!(imported.spawns("cache")[0].distance(place(410.0, 410.0)) < 5.0 && imported.is_playable());
    imported.says("Moved a cache");
}

#[test]
fn areas_with_a_script_or_an_exit_are_triggers_and_bring_their_scripts() {
    let desk = Desk::new();
    desk.write("chest.lua", "function enter(general) end");
    let area = |id: u32, attributes: &str, name: &str, value: &str| {
        format!(
            r#"<object id="{id}" x="80" y="80" width="80" height="16" {attributes}>{}</object>"#,
            property(name, value)
        )
    };

    let areas = [
        area(1, r#"name="door" rotation="90""#, "script", "chest.lua"),
        area(2, r#"name="door""#, "script", "alarm"),
        area(3, "", "leads_to", "hills:camp"),
        area(4, "", "script", "lost.lua"),
        area(5, "", "leads_to", "../hills:camp"),
    ];
    let imported = import(&desk, &areas.concat());
    let triggers = &imported.map.outline().triggers;

    assert_eq!(
        triggers.iter().map(|own| own.name.as_str()).collect::<Vec<_>>(),
        ["door", "door-2", "trigger"]
    );
    assert!(triggers[0].contains(place(72.0, 150.0)) && !triggers[0].contains(place(150.0, 88.0)));
    assert_eq!(imported.map.script("chest").unwrap().1, "function enter(general) end");
    assert_eq!(triggers[2].leads_to.as_ref().unwrap().map, "hills");
    imported.says(r#"object 4: the script "lost.lua" is neither beside the map nor the game's"#);
    imported.says("object 5: the name of a script or a map is up to 64");
}

#[test]
fn models_are_placed_by_class_by_tile_and_by_template() {
    let desk = Desk::new();
    desk.write("tent.tx", r#"<template><object type="tent" template="tent.tx"><point/></object></template>"#);
    let body = format!(
        r#"<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="0" type="Pine"/></tileset>
        <group offsetx="8"><objectgroup name="Village" offsety="16">
          <object id="1" gid="1" x="100" y="100" width="16" height="32"/>
          <object id="2" type="house" x="300" y="100" rotation="90">{}</object>
          <object id="3" template="tent.tx" x="100" y="400"/>
        </objectgroup></group>"#,
        property("size", "1.5")
    );
    let imported = desk.import_tiled([32, 32], &body);

    let placed: Vec<_> =
        imported.map.objects().map(|own| (own.kind.as_str(), own.at, own.facing, own.size)).collect();
    let wanted = [
        ("pine", place(116.0, 100.0), 180.0, 1.0),
        ("house", place(308.0, 116.0), 270.0, 1.5),
        ("tent", place(108.0, 416.0), 180.0, 1.0),
    ];
    assert_eq!(placed, wanted);
    assert!(!imported.map.has_room(place(308.0, 116.0), 0.5));
}

#[test]
fn shapes_paint_water_surfaces_and_obstacles() {
    let desk = Desk::new();
    let imported = import(
        &desk,
        r#"<object id="1" name="Pond" x="0" y="0" width="160" height="160"><ellipse/></object>
        <object id="2" type="woods" x="320" y="0"><polygon points="0,0 160,0 160,160"/></object>
        <object id="3" type="fence" x="0" y="300"><polyline points="0,0 200,200"/></object>
        <object id="4" type="wall" x="401" y="300" width="1" height="100"/>"#,
    );
    let Imported { map, .. } = &imported;

    assert!(map.land(place(80.0, 80.0)) < -1.0 && map.land(place(8.0, 8.0)) > 0.0);
    assert_eq!([60.0, 140.0].map(|south| map.surface(place(420.0, south)).name.as_str()), ["woods", "grass"]);
    assert!(!map.has_room(place(100.0, 400.0), 0.1) && !map.has_room(place(401.0, 350.0), 0.1));
    imported.says("4 objects; to obstacles 2, surface 1, water 1");
}

#[test]
fn an_object_on_an_isometric_map_stands_on_its_tile() {
    let desk = Desk::new();
    let body = r#"<objectgroup offsetx="32"><object id="1" type="well" x="164" y="324"/></objectgroup>"#;
    let map =
        tmx([32, 32], r#"orientation="isometric""#, body).replace(r#"tilewidth="16""#, r#"tilewidth="32""#);
    desk.write("map.tmx", map);
    let imported = desk.import("map.tmx", &[]);

    assert_eq!(imported.map.objects().next().unwrap().at, imported.point(22, 38));
}

#[test]
fn each_object_that_is_not_used_is_listed_with_the_reason() {
    let desk = Desk::new();
    let objects = format!(
        r#"<object id="1" name="sign" x="9" y="9"><text>Hello</text></object>
        <object id="2" type="pine" x="-900" y="9"/><object id="3" type="pine" x="NaN" y="9"/>
        <object id="4" type="pine" x="9" y="9" visible="0"/>
        <object id="5" name="chest" x="9" y="9">{}</object>
        <object id="6" x="9" y="9">{}</object>
        <object id="7" type="pine" x="9" y="9">{}</object>"#,
        property("gold", "5"),
        property("model", "spaceship"),
        property("size", "0"),
    );
    let imported = import(&desk, &objects);

    for line in [
        "7 objects; to nowhere 7",
        r#"object 1 "sign": a map has no text"#,
        "object 2, object 3: off the map",
        "object 4: hidden",
        r#"object 5 "chest": no class or name says"#,
        r#""gold": a map has no such property"#,
        r#"object 6: the game has no model "spaceship""#,
        "object 7: a size is from 0.01 to 100",
    ] {
        imported.says(line);
    }
}
