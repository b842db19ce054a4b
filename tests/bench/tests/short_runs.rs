//! A short run of each workload, through the real binary.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

fn run(arguments: &[&str]) -> Value {
    let output =
        Command::new(env!("CARGO_BIN_EXE_yanwu-bench")).args(arguments).arg("--json").output().unwrap();
    assert!(output.status.success(), "{output:?}");

    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn every_move_at_a_few_tables_reaches_all_three() {
    let report = run(&["tables", "--tables", "4", "--seconds", "3"]);

    assert!(
        report["moves"].as_u64() > Some(0) && report["memory_kb_per_connection"].as_f64() > Some(0.0),
        "{report}"
    );
}

#[test]
fn nobody_is_dropped_from_a_small_lobby() {
    let report = run(&["lobby", "--people", "100", "--seconds", "4"]);

    assert_eq!([&report["people"], &report["tables"]], [100, 30]);
    assert!(report["moves"].as_u64() > Some(0), "{report}");
}

#[test]
fn a_few_kills_lose_nothing() {
    let report = run(&["crash", "--kills", "6"]);

    assert_eq!([&report["kills"], &report["violations"]], [6, 0]);
    assert!(report["games"].as_u64() >= Some(12) && report["moves_shown"].as_u64() > Some(200), "{report}");
}

#[test]
fn a_few_kills_copy_and_lose_no_item_and_every_general_is_back_where_he_stood() {
    let report = run(&["economy", "--kills", "3"]);

    assert_eq!([&report["kills"], &report["violations"]], [3, 0]);
    assert!(report["trades"].as_u64() > Some(0) && report["returns"].as_u64() > Some(0), "{report}");
}

#[test]
#[ignore = "needs PostgreSQL and nats-server, which tests/run provides"]
fn a_cluster_loses_nothing_to_one_fault_of_each_kind() {
    // `cargo test` for the whole workspace builds it.
    let server = Path::new(env!("CARGO_BIN_EXE_yanwu-bench")).with_file_name("yanwu-server");

    let report = run(&["failover", "--faults", "6", "--server", server.to_str().unwrap()]);

    assert_eq!([&report["nodes"], &report["faults"], &report["violations"]], [3, 6, 0]);
    assert_eq!(report["slowest_resume_s_by_fault"].as_object().unwrap().len(), 6);
    assert!(
        report["games"].as_u64() >= Some(12) && report["slowest_resume_s"].as_f64() > Some(0.0),
        "{report}"
    );
}

#[test]
#[ignore = "needs PostgreSQL and nats-server, which tests/run provides"]
fn the_audit_of_a_cluster_catches_lost_moves_and_a_forged_coin() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yanwu-bench"));
    let output = command.args(["failover", "--faults", "0", "--plant-faults", "--json"]).output().unwrap();

    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let problems = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && report["violations"].as_u64() >= Some(2), "{output:?}");
    assert!(
        problems.contains("is not in the replay") && problems.contains("sum of its ledger"),
        "{problems}"
    );
}

#[test]
fn a_bot_plays_the_campaigns_first_quests() {
    let report = run(&["campaign", "--quests", "3"]);
    assert_eq!([&report["main_quests"], &report["side_quests"], &report["zones"]], [2, 1, 1]);
}

#[test]
fn a_few_bots_are_served_in_a_zone() {
    let report = run(&["zone", "--bots", "4", "--seconds", "4"]);
    assert!(report["hz"].as_f64() > Some(0.0) && report["server_cores"].is_number(), "{report}");
}

/// The games are seeded, so this is no matter of luck.
#[test]
fn each_strongest_bot_meets_its_targets_in_a_few_games() {
    for (game, games, targets) in
        [("gomoku", "4", [0.95, 0.75]), ("xiangqi", "2", [0.95, 0.75]), ("doudizhu", "20", [0.85, 0.6])]
    {
        let report = run(&["bots", "--game", game, "--games", games]);

        for (rival, target) in ["random", "weakest"].into_iter().zip(targets) {
            assert!(report[format!("{game}_beats_{rival}")].as_f64() >= Some(target), "{report}");
        }
    }
}

#[test]
fn a_few_bot_battles_see_every_kind_of_event() {
    let report = run(&["balance", "--matches", "4"]);
    let events = report["events"].as_object().unwrap();

    assert!(events.len() == 7 && events.values().all(|matches| matches.as_u64() >= Some(2)), "{report}");
    assert!(report["win_rate_by_general"].as_object().unwrap().len() == 5, "{report}");
}

/// It fails by itself if a walker in sight is too far from its true place.
#[test]
fn a_crowd_is_told_of_everyone_in_sight_in_few_bytes() {
    let report = run(&["crowd", "--ticks", "8"]);

    assert!(report["in_sight"].as_f64() > Some(40.0), "{report}");
    assert!(report["client_bytes_per_s"].as_f64().unwrap() < 3000.0, "{report}");
}

/// It too fails by itself if a walker is out of place.
#[test]
fn a_few_walkers_see_each_other_over_both_transports() {
    let report = run(&["battle", "--players", "6", "--warm-up", "1", "--seconds", "3"]);

    for key in ["hz", "in_sight", "quic_hz", "quic_in_sight"] {
        assert!(report[key].as_f64() > Some(0.0), "{report}");
    }
}

#[test]
fn two_small_armies_meet_and_fight() {
    let report =
        run(&["grand", "--players", "30", "--socket-players", "0", "--quic-players", "0", "--seconds", "10"]);

    assert!(report["blows_per_s"].as_f64() > Some(1.0) && report["tracked"].as_u64() > Some(10), "{report}");
    assert!(report["p99_tick_ms"].is_number() && report["players"] == 30, "{report}");
    assert!(report["memory_mb"].is_number(), "{report}");
}

#[test]
fn a_small_grand_battle_is_served_over_tls() {
    let counts = ["--players", "0", "--socket-players", "4", "--quic-players", "0"];
    let report = run(&[&["grand", "--warm-up", "1", "--seconds", "3"], &counts[..]].concat());

    assert!(report["socket_players"] == 4 && report["socket_hz"].as_f64() > Some(0.0), "{report}");
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn five_hundred_units_are_drawn_in_a_hundred_calls() {
    let report = run(&["frame", "--frames", "1"]);

    assert!(report["units_in_sight"].as_u64() >= Some(500), "{report}");
    assert!(
        ["low_draw_calls", "high_draw_calls"].iter().all(|key| report[key].as_u64().unwrap() <= 100),
        "{report}"
    );
}

#[test]
fn paths_are_timed_on_both_maps_of_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["AR0011SR", "Aftershock"] {
        let write = |kind, text| std::fs::write(folder.path().join(format!("{name}.{kind}")), text).unwrap();
        write("map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
        write("map.scen", "version 1\n0 any.map 3 2 0 0 2 0 4\n");
    }

    let report = run(&["paths", "--no-peer", "--maps", folder.path().to_str().unwrap()]);

    assert_eq!([&report["ar0011sr_queries"], &report["aftershock_queries"]], [1, 1]);
    assert!(report["aftershock_us"].is_number() && report["cpu_ratio"].is_null(), "{report}");
}

#[cfg(target_os = "linux")]
fn problems_of(arguments: &[&str]) -> String {
    let output =
        Command::new(env!("CARGO_BIN_EXE_yanwu-bench")).args(arguments).arg("--json").output().unwrap();
    assert!(!output.status.success(), "{output:?}");

    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[cfg(target_os = "linux")]
#[test]
fn the_server_comes_back_to_level_after_a_wave_of_visitors_to_every_game() {
    let report = run(&["soak", "--seconds", "0", "--wave", "2"]);

    assert_eq!([&report["waves"], &report["violations"]], [1, 0]);
    assert_eq!(report["played"].as_object().unwrap().len(), 6, "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_soak_notices_someone_who_never_leaves() {
    let problems = problems_of(&["soak", "--seconds=0", "--visitors=0", "--rest=0", "--plant-fault"]);

    for count in ["open_files", "signed_in", "at_tables", "tables", "stored_tables"] {
        assert!(problems.contains(&format!("at rest 1, {count} went from")), "{problems}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn floods_are_refused_while_the_table_next_door_plays_on() {
    let floods = "--only=frames,connections,sign_ins,sign_ups,chat";
    let report = run(&["strain", floods, "--seconds=0", "--clients=1", "--sign-ins=6"]);

    assert_eq!(report["violations"], 0);
    assert_eq!(report["past_the_limit"]["answers"]["Busy"], 1, "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_byte_a_second_is_cut_off_and_a_full_disk_loses_nothing() {
    let report = run(&["strain", "--only=drips,full_disk", "--seconds=0", "--clients=1", "--patience=5"]);

    assert_eq!([&report["violations"], &report["table_game"]["answers"]["Paused"]], [0, 1]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_strain_notices_a_missing_refusal_a_dead_server_and_a_table_that_stops() {
    // Five sign-ups are well within the limit.
    let problems = problems_of(&["strain", "--only=sign_ups", "--seconds=0", "--clients=1", "--plant-fault"]);

    for problem in ["new_accounts never got the answer", "the server died", "the table next door stopped"] {
        assert!(problems.contains(problem), "{problems}");
    }
}
