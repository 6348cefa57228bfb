//! `collex doctor`: what is wrong with this installation, and what to do about it.
//!
//! `files` looks at what needs no working CollEX. `running` is a job for the folder's owner, so that a server is
//! examined with its own settings and keys.

mod files;
mod running;

use std::path::Path;

use anyhow::{Result, bail, ensure};
use collex_storage::lacks_room;
use serde::{Deserialize, Serialize};
use serde_json::json;

pub use self::running::{Examination, Needs};
use crate::{
    data_folder::refuse_unfit,
    job::{Done, Job},
    owner::delegate,
    print::Output,
    settings::Settings,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Ok,
    /// CollEX works, but someone should know.
    Warning,
    Fault,
}

#[derive(Serialize, Deserialize)]
pub struct Finding {
    check: String,
    pub level: Level,
    pub message: String,
    /// What to do. Every warning and fault has it.
    advice: Option<String>,
}

impl Finding {
    fn ok(check: &str, message: impl ToString) -> Self {
        Self { check: check.into(), level: Level::Ok, message: message.to_string(), advice: None }
    }

    fn warning(check: &str, message: impl ToString, advice: &str) -> Self {
        Self { level: Level::Warning, advice: Some(advice.into()), ..Self::ok(check, message) }
    }

    fn fault(check: &str, message: impl ToString, advice: &str) -> Self {
        let message = message.to_string();
        let advice = if lacks_room(&message) { MAKE_ROOM } else { advice };
        Self { level: Level::Fault, ..Self::warning(check, message, advice) }
    }
}

pub async fn examine(folder: &Path, out: Output) -> Result<()> {
    if let Err(why) = refuse_unfit(folder) {
        return print(out, &[Finding::fault("data folder", why, "Nothing else can be checked until then.")]);
    }
    let settings = Settings::load(folder).and_then(|settings| settings.hosting(folder).map(|_| settings));
    let mut findings = vec![match &settings {
        Ok(_) => Finding::ok("settings", "They are valid."),
        Err(why) => Finding::fault("settings", format!("{why:#}"), MEND_SETTINGS),
    }];
    findings.extend(files::disk(folder));
    let (of_databases, are_sound) = files::databases(folder);
    findings.extend(of_databases);
    match settings {
        Ok(settings) if are_sound => match by_owner(folder, &settings, Examination::Everything).await {
            Ok(more) => findings.extend(more),
            Err(why) => findings.push(Finding::fault("starting", format!("{why:#}"), CANNOT_START)),
        },
        _ => {
            let skipped = "Models, providers and indexes were not checked.";
            findings.push(Finding::warning("starting", skipped, "Mend the faults above, and run this again."));
        }
    }
    print(out, &findings)
}

const MAKE_ROOM: &str = "Make room on that disk, or move the data folder to a larger one. Nothing saved is lost.";
const MEND_SETTINGS: &str = "Correct it in collex.toml in the data folder, or in the COLLEX_ variable of that name.";
const CANNOT_START: &str = "CollEX cannot start like this. Mend what is named, and run this again to check the rest.";

pub async fn by_owner(folder: &Path, settings: &Settings, examination: Examination) -> Result<Vec<Finding>> {
    let findings = |done| match done {
        Done::Examined(findings) => Ok(findings),
        _ => bail!("the CollEX that holds the data folder did something else; is it another version?"),
    };
    delegate(folder, settings, Job::Examine(examination), findings).await
}

/// Fails if one of them is a fault.
pub fn print(out: Output, findings: &[Finding]) -> Result<()> {
    let lines = findings.iter().flat_map(|Finding { check, level, message, advice }| {
        let level = match level {
            Level::Ok => "ok",
            Level::Warning => "WARNING",
            Level::Fault => "FAULT",
        };
        let advice = advice.as_ref().map(|advice| format!("{:8} {advice}", ""));
        [format!("{level:8} {check}: {message}")].into_iter().chain(advice)
    });
    let faults = findings.iter().filter(|finding| finding.level == Level::Fault).count();
    out.write(&json!({ "healthy": faults == 0, "findings": findings }), lines)?;
    ensure!(faults == 0, "{faults} of {} checks found a fault", findings.len());
    Ok(())
}
