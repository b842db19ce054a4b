//! `yanwu-kit render`.

use std::fs;
use std::path::Path;
use std::process::Command;

use image::RgbImage;

type ColourTest = fn([u8; 3]) -> bool;

/// The picture, or the message of a failure.
pub fn render(file: &Path, arguments: &[&str]) -> Result<RgbImage, String> {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.png");
    let mut kit = Command::new(env!("CARGO_BIN_EXE_yanwu-kit"));
    kit.arg("render").arg(file).args(["--size", "160x120", "--out"]).arg(&out).args(arguments);

    let output = kit.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    match output.status.success() {
        true => Ok(image::open(out).unwrap().into_rgb8()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

/// Where the ink outlines lie: their left, top, right and bottom.
fn extent(picture: &RgbImage) -> [u32; 4] {
    let inked = picture.enumerate_pixels().filter(|(.., pixel)| pixel.0.iter().all(|&channel| channel < 130));
    inked.fold([u32::MAX, u32::MAX, 0, 0], |[left, top, right, bottom], (x, y, _)| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn each_reference_model_is_framed_in_its_own_colour_and_moves_in_its_clip() {
    let Some(folder) = crate::reference::find("gltf") else { return };
    let cases: [(_, _, ColourTest); 6] = [
        ("BoxAnimated/BoxAnimated.gltf", Some(["--clip", "0", "--time", "1.8"]), |[red, green, blue]| {
            red > green.saturating_add(40) && blue > green
        }),
        ("BoxTextured/BoxTextured.gltf", None, |[red, green, blue]| {
            green > red.saturating_add(20) && green / 2 > blue
        }),
        ("Fox/Fox.glb", Some(["--clip", "Run", "--time", "0.5"]), |[red, _, blue]| red > 180 && blue < 90),
        (
            "InterpolationTest/InterpolationTest.gltf",
            Some(["--clip", "7", "--time", "0.35"]),
            |[red, green, _]| red > green && red > 200,
        ),
        ("RiggedSimple/RiggedSimple.glb", Some(["--clip", "0", "--time", "1"]), |[red, green, _]| {
            green > red.saturating_add(30)
        }),
        ("SimpleSkin/SimpleSkin.gltf", Some(["--clip", "0", "--time", "1"]), |[red, ..]| red > 240),
    ];

    for (name, moment, is_its_colour) in cases {
        let rest = render(&folder.join(name), &[]).unwrap();
        let moved = moment.map(|moment| render(&folder.join(name), &moment).unwrap());

        for picture in [&rest].into_iter().chain(&moved) {
            let [left, top, right, bottom] = extent(picture);
            assert!(left > 0 && top > 0 && right < 159 && bottom < 119, "{name} is cut off");
            assert!(right - left > 80 || bottom - top > 60, "{name} is too small");
            assert!(
                picture.pixels().filter(|pixel| is_its_colour(pixel.0)).count() > 100,
                "{name} has lost its colour"
            );
        }
        assert!(moved.is_none_or(|moved| extent(&moved) != extent(&rest)), "{name} does not move");
    }

    let unknown = render(&folder.join("Fox/Fox.glb"), &["--clip", "3"]).unwrap_err();
    assert!(unknown.contains("0 \"Survey\", 1 \"Walk\", 2 \"Run\""), "{unknown}");
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn an_effect_is_drawn_at_its_time() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Spark.TOML");
    fs::write(&file, "version = 1\n[[emitter]]\nburst = 1\nsprite = 'disc'\ncolour = ['#FF0000', '#00FF00']")
        .unwrap();

    let [early, late] = ["0.02", "0.98"].map(|time| render(&file, &["--time", time]).unwrap()[(80, 60)]);

    assert!(early[0] > 200 && early[1] < 80 && late[1] > 200 && late[0] < 80);
    assert!(render(&file, &["--time", "2"]).unwrap_err().contains("shows nothing"));

    fs::write(&file, "version = 1\n[[emitter]]\nper_metre = 9\nsprite = 'ribbon'\ncolour = ['#FF0000']")
        .unwrap();
    assert!(render(&file, &[]).unwrap().pixels().filter(|pixel| pixel[0] > 200).count() > 200);
}

#[test]
fn the_picture_never_replaces_the_file_or_its_texture() {
    let folder = tempfile::tempdir().unwrap();
    let model = r#"{ "asset": { "version": "2.0" }, "images": [{ "uri": "skin.png" }] }"#;
    ["model.gltf", "skin.png"]
        .into_iter()
        .for_each(|name| fs::write(folder.path().join(name), model).unwrap());

    for (out, cause) in [("model.gltf", "ends in .png"), ("./skin.png", "would replace skin.png")] {
        let mut kit = Command::new(env!("CARGO_BIN_EXE_yanwu-kit"));
        let output = kit.current_dir(&folder).args(["render", "model.gltf", "--out", out]).output().unwrap();

        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{cause}");
        assert_eq!(fs::read_to_string(folder.path().join(out)).unwrap(), model);
    }
}

#[test]
fn a_file_that_cannot_be_drawn_gets_one_message_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let lonely = r#"{ "asset": { "version": "2.0" }, "buffers": [{ "uri": "gone.bin", "byteLength": 4 }] }"#;
    let cases = [
        ("model.fbx", "", "neither a model"),
        ("model.glb", "glTF", "not valid glTF"),
        ("model.gltf", lonely, "needs gone.bin"),
        ("effect.toml", "version = 1\n[[emitter]]\nrat = 1", "line 3"),
    ];

    for (name, contents, cause) in cases {
        fs::write(folder.path().join(name), contents).unwrap();

        let message = render(&folder.path().join(name), &[]).unwrap_err();
        assert!(message.contains(name) && message.contains(cause), "{message}");
    }
}
