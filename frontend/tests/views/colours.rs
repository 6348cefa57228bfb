//! An institution's colour, against the grounds that the style sheet really has.

use collex_frontend::{ASSETS, Colour};
use proptest::{prelude::*, test_runner::RngSeed};

/// A variable's first two values: for the light theme and for the dark.
fn by_theme(style: &str, variable: &str) -> [Colour; 2] {
    let declaration = format!("--{variable}: ");
    let mut values = style.split(&declaration).skip(1).map(|rest| rest.split(';').next().unwrap().parse().unwrap());
    [(); 2].map(|()| values.next().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_colour_stays_readable_on_every_ground(parts: [u8; 3]) {
        let accents = by_theme(&Colour(parts).style_sheet(), "accent");
        for ground in ["paper", "raised", "mount", "warning", "marked"] {
            for (accent, ground) in accents.into_iter().zip(by_theme(ASSETS[0].2, ground)) {
                prop_assert!(accent.contrast(ground) >= 4.5, "{accent} on {ground}");
            }
        }
    }
}

#[test]
fn a_readable_colour_is_kept_and_only_hexadecimal_is_a_colour() {
    let blue: Colour = "#1D5C8A".parse().unwrap();
    assert_eq!(by_theme(&blue.style_sheet(), "accent")[0], blue);
    assert_eq!("#058".parse(), Ok(Colour([0x00, 0x55, 0x88])));
    assert!((Colour([0x76; 3]).contrast(Colour([0xff; 3])) - 4.54).abs() < 0.005);
    for text in ["", "red", "#12345", "#12345g", "#fff; } body { display: none", "#１２３"] {
        assert!(text.parse::<Colour>().is_err(), "{text}");
    }
}
