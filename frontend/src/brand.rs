//! An institution's own look, and the shades of its colour that stay readable.

use std::{fmt, str::FromStr};

/// What WCAG 2.2 AA asks of text, and a little more for a browser's rounding.
const CONTRAST: f64 = 4.55;
/// Of all the grounds in `base.css` that accented text stands on, the darkest by day and the lightest by night.
const LIGHT_GROUND: Colour = Colour([0xef, 0xe9, 0xd0]);
const DARK_GROUND: Colour = Colour([0x35, 0x2d, 0x1e]);

#[derive(Debug, Default)]
pub struct Brand {
    pub name: Option<String>,
    /// A path beneath the base path.
    pub logo: Option<String>,
    /// Likewise, of [`Colour::style_sheet`].
    pub style: Option<String>,
}

/// Red, green and blue. It is written as in CSS: `#1d5c8a` or `#058`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

#[derive(Debug, PartialEq, Eq)]
pub struct NotAColour;

impl FromStr for Colour {
    type Err = NotAColour;

    fn from_str(text: &str) -> Result<Self, NotAColour> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars().map(|digit| Some(digit.to_digit(16)? as u8));
        match digits.collect::<Option<Vec<_>>>().ok_or(NotAColour)?[..] {
            [red, green, blue] => Ok(Self([red, green, blue].map(|digit| digit * 17))),
            [a, b, c, d, e, f] => Ok(Self([a * 16 + b, c * 16 + d, e * 16 + f])),
            _ => Err(NotAColour),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Colour {
    /// The colour itself is only a stripe. Text takes a shade of it for each theme.
    pub fn style_sheet(self) -> String {
        let (by_day, by_night) = (self.readable_on(LIGHT_GROUND, 0.0), self.readable_on(DARK_GROUND, 255.0));
        format!(
            ":root {{ --accent: {by_day}; }}\n\
             @media screen and (prefers-color-scheme: dark) {{ :root {{ --accent: {by_night}; }} }}\n\
             @media screen {{ body:has(> .masthead) {{ border-top: .3rem solid {self}; }} }}\n"
        )
    }

    /// As WCAG defines it, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// Mixed with as little black (0) or white (255) as it takes.
    fn readable_on(self, ground: Self, towards: f64) -> Self {
        let mixed = |share: f64| Self(self.0.map(|part| (f64::from(part) * (1.0 - share) + towards * share) as u8));
        let mut shades = (0..100).map(|percent| mixed(f64::from(percent) / 100.0));
        shades.find(|shade| shade.contrast(ground) >= CONTRAST).unwrap_or(mixed(1.0))
    }

    fn luminance(self) -> f64 {
        let linear = |part: f64| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
        let [red, green, blue] = self.0.map(|part| linear(f64::from(part) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}
