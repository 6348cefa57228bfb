//! The address by which IIIF names a licence. A wrong one would grant rights that nobody gave, so there is one only
//! where the catalogue opens with a licence and its version, and makes no exception.

use itertools::Itertools;

const KINDS: [&str; 6] = ["by", "by-sa", "by-nd", "by-nc", "by-nc-sa", "by-nc-nd"];
const VERSIONS: [&str; 5] = ["1.0", "2.0", "2.5", "3.0", "4.0"];
const REGISTERS: [&str; 3] =
    ["creativecommons.org/licenses/", "creativecommons.org/publicdomain/", "rightsstatements.org/vocab/"];
/// After a licence, these announce that it is not the whole story.
const EXCEPTIONS: &str =
    "cc cc0 except excluding unless only not but reserved data metadata table text images pictures";

pub fn address_of(statement: &str) -> Option<String> {
    let statement = statement.trim();
    let statement = statement.strip_prefix("Images: ").unwrap_or(statement);
    let (licence, rest) = statement.split_once([',', ';', '(']).unwrap_or((statement, ""));
    let is_exception = |word: &str| EXCEPTIONS.split(' ').any(|known| word.eq_ignore_ascii_case(known));
    if rest.contains(':') || rest.split(|c: char| !c.is_alphanumeric()).any(is_exception) {
        return None;
    }
    let licence = licence.trim().trim_end_matches('.');
    if let Some(address) = licence.strip_prefix("https://").or(licence.strip_prefix("http://")) {
        let register = REGISTERS.iter().find(|register| address.starts_with(**register))?;
        let steps = address[register.len()..].split('/').filter(|step| !step.is_empty());
        let steps = steps.take_while(|step| !step.starts_with("deed") && !step.starts_with("legalcode")).collect_vec();
        let is_plain = |step: &&str| step.chars().all(|c| c.is_ascii_alphanumeric() || "-.".contains(c));
        return (steps.len() >= 2 && steps.iter().all(is_plain))
            .then(|| format!("http://{register}{}/", steps.join("/")));
    }
    let lower = licence.to_lowercase();
    let path = match lower.split([' ', '-']).filter(|word| !word.is_empty()).collect_vec().as_slice() {
        ["cc0"] | ["cc0", "1.0"] | ["cc0", "1.0", "universal"] => "publicdomain/zero/1.0".to_owned(),
        ["public", "domain", "mark"] | ["public", "domain", "mark", "1.0"] => "publicdomain/mark/1.0".to_owned(),
        ["cc", kind @ .., version] if KINDS.contains(&kind.join("-").as_str()) && VERSIONS.contains(version) => {
            format!("licenses/{}/{version}", kind.join("-"))
        }
        _ => return None,
    };
    Some(format!("http://creativecommons.org/{path}/"))
}
