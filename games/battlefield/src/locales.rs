//! The game's texts, from the files in `locales/`.

macro_rules! locale {
    ($language:literal) => {
        (
            $language,
            concat!(
                include_str!(concat!("../locales/", $language, ".ftl")),
                include_str!(concat!("../locales/campaign/", $language, ".ftl")),
                include_str!(concat!("../locales/refusals/", $language, ".ftl")),
                include_str!(concat!("../locales/story/", $language, ".ftl")),
            ),
        )
    };
}

/// Each language, with its Fluent source.
pub const ALL: [(&str, &str); 2] = [locale!("en"), locale!("zh-CN")];
