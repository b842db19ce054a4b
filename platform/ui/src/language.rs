//! The languages that Yanwu speaks.

use serde::{Deserialize, Serialize};

use crate::fonts;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    Chinese,
}

impl Language {
    /// The player's choice, or else the system's. It is English if no font can show Chinese.
    pub fn resolve(chosen: Option<Self>) -> Self {
        let system_is_chinese = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
        let wants_chinese = chosen.map_or_else(system_is_chinese, |language| language == Self::Chinese);

        if wants_chinese && fonts::has_chinese() { Self::Chinese } else { Self::English }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    pub(crate) fn source(self) -> &'static str {
        macro_rules! files {
            ($tag:literal) => {
                concat!(
                    include_str!(concat!("../locales/", $tag, "/shared.ftl")),
                    include_str!(concat!("../locales/", $tag, "/entrance.ftl")),
                    include_str!(concat!("../locales/", $tag, "/hall.ftl")),
                    include_str!(concat!("../locales/", $tag, "/table.ftl")),
                )
            };
        }

        match self {
            Self::English => files!("en"),
            Self::Chinese => files!("zh-CN"),
        }
    }
}
