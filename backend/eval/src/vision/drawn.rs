//! Drawn pictures, whose truth is known: scenes of shapes to ask about, and printed labels to read.
//!
//! The same seed always gives the same pictures. `questions.toml` and `labels.toml` hold the words.

use std::collections::BTreeMap;

use collex_models::vision::Kind;
use collex_protocol::{Crop, Region};
use itertools::Itertools;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree},
};
use serde::Deserialize;

use super::{Case, Cases, Result, Truth, VisionEvalError};

/// A scene is three cells by three, of this many pixels.
const CELL: f32 = 200.0;
const COLOURS: [(&str, &str); 6] = [
    ("red", "#d62728"),
    ("blue", "#1f5fd0"),
    ("green", "#2a9d3a"),
    ("yellow", "#f2cc0c"),
    ("purple", "#8a3fbf"),
    ("black", "#161616"),
];
const PAPERS: [&str; 3] = ["#ffffff", "#f5efdf", "#e9edf0"];

/// A picture file and its name.
pub type Drawing = (String, Vec<u8>);

/// The questions of one language, and its words for the English answers.
#[derive(Deserialize)]
struct Wording {
    circles: String,
    star_colour: String,
    triangle: String,
    square_colour: String,
    star_side: String,
    larger: String,
    #[serde(default)]
    answers: BTreeMap<String, Vec<String>>,
}

/// The lines that one script's labels are made of.
#[derive(Deserialize)]
struct Lines {
    objects: Vec<String>,
    places: Vec<String>,
    /// `#` stands for a digit.
    numbers: Vec<String>,
}

/// So many scenes, and so many labels in each script. Chinese needs a font file, as none is built in.
pub fn drawn(scenes: usize, labels: usize, chinese_font: Option<Vec<u8>>, seed: u64) -> Result<(Cases, Vec<Drawing>)> {
    let wordings: BTreeMap<String, Wording> = toml::from_str(include_str!("questions.toml")).expect("it is valid");
    let scripts: BTreeMap<String, Lines> = toml::from_str(include_str!("labels.toml")).expect("it is valid");
    let foreign = wordings.keys().filter(|language| *language != "en").collect_vec();
    let built_in = [dejavu::serif::regular(), dejavu::sans::regular(), dejavu::sans_mono::regular()];
    let built_in = built_in.map(|file| FontData::new(file, 0));
    let chinese_font = chinese_font.map(|file| FontData::new(file, 0));

    let mut dice = fastrand::Rng::with_seed(seed);
    let (mut cases, mut files) = (vec![], vec![]);
    let mut add = |name: String, file, hints: Vec<String>, truths: Vec<Truth>| {
        let (image, set) = (Some(name.clone().into()), Some("drawn".to_owned()));
        let case =
            |truth| Case { line: 0, image: image.clone(), record: None, hints: hints.clone(), set: set.clone(), truth };
        cases.extend(truths.into_iter().map(case));
        files.push((name, file));
    };
    for at in 0..scenes {
        let scene = Scene::thrown(&mut dice);
        let languages = ["en", foreign[at % foreign.len()]];
        let questions = languages.into_iter().flat_map(|language| scene.questions(language, &wordings));
        // True and of no help, as most hints are.
        let hints =
            vec![format!("Title: Study no. {}", at + 1), "Date: 1925".into(), "Collection: Teaching charts".into()];
        let file = render(&scene.svg, [3.0 * CELL; 2], &built_in[0])?;
        add(format!("scene-{:02}.png", at + 1), file, hints, questions.chain(scene.things()).collect());
    }
    for ((script, lines), at) in scripts.iter().cartesian_product(0..labels) {
        let font = if script == "Chinese" { chinese_font.as_ref() } else { built_in.get(at % built_in.len()) };
        let Some(font) = font else { continue };
        let (text, file) = label(lines, font, &mut dice)?;
        let truth = Truth::Read { text, script: script.clone() };
        add(format!("label-{}-{:02}.png", script.to_lowercase(), at + 1), file, vec![], vec![truth]);
    }
    Ok((Cases(cases), files))
}

/// A star, a square, some circles and perhaps a triangle, each in a cell of its own.
struct Scene {
    svg: String,
    circles: usize,
    star: Region,
    star_colour: &'static str,
    square: Region,
    square_colour: &'static str,
    triangle: Option<Region>,
}

impl Scene {
    fn thrown(dice: &mut fastrand::Rng) -> Self {
        let mut cells = (0..9).collect_vec();
        dice.shuffle(&mut cells);
        // The star is plainly on one side.
        let beside = cells.iter().position(|cell| cell % 3 != 1).expect("six cells are");
        cells.swap(0, beside);
        let (circles, has_triangle, star_is_larger) = (dice.usize(1..=5), dice.bool(), dice.bool());
        let (star_colour, square_colour) = (COLOURS[dice.usize(..COLOURS.len())], COLOURS[dice.usize(..2)]);
        let mut svg = format!(r#"<rect width="100%" height="100%" fill="{}"/>"#, PAPERS[dice.usize(..PAPERS.len())]);
        let mut cells = cells.into_iter();
        let mut draw = |shape: &str, radius: f32, colour: Option<&str>| {
            let cell = cells.next().expect("there are at most eight shapes");
            let [x, y] = [cell % 3, cell / 3].map(|at| (at as f32 + 0.5) * CELL + (dice.f32() - 0.5) * 16.0);
            let colour = colour.unwrap_or(COLOURS[dice.usize(..COLOURS.len())].1);
            svg += &format!(r#"<{shape} fill="{colour}" transform="translate({x} {y}) scale({radius})"/>"#);
            let [x, y, side] = [x - radius, y - radius, 2.0 * radius].map(|length| length / (3.0 * CELL));
            Region { x, y, width: side, height: side }
        };
        let points = (0..10).map(|at| {
            let (angle, reach) = (at as f32 * std::f32::consts::PI / 5.0, if at % 2 == 0 { 1.0 } else { 0.42 });
            format!("{},{}", reach * angle.sin(), -reach * angle.cos())
        });
        let (star_radius, square_radius) = if star_is_larger { (90.0, 28.0) } else { (42.0, 80.0) };
        let star = draw(&format!(r#"polygon points="{}""#, points.format(" ")), star_radius, Some(star_colour.1));
        let square = draw(r#"rect x="-1" y="-1" width="2" height="2""#, square_radius, Some(square_colour.1));
        let triangle = has_triangle.then(|| draw(r#"polygon points="0,-1 1,1 -1,1""#, 58.0, None));
        for _ in 0..circles {
            draw(r#"circle r="1""#, 50.0, None);
        }
        Self { svg, circles, star, star_colour: star_colour.0, square, square_colour: square_colour.0, triangle }
    }

    fn questions(&self, language: &str, wordings: &BTreeMap<String, Wording>) -> [Truth; 6] {
        let wording = &wordings[language];
        let asked = [
            (Kind::Count, &wording.circles, &self.circles.to_string()[..]),
            (Kind::Open, &wording.star_colour, self.star_colour),
            (Kind::YesNo, &wording.triangle, if self.triangle.is_some() { "yes" } else { "no" }),
            (Kind::Choice, &wording.square_colour, self.square_colour),
            (Kind::Choice, &wording.star_side, if self.star.x < 0.5 { "left" } else { "right" }),
            (Kind::Comparison, &wording.larger, if self.star.width > self.square.width { "star" } else { "square" }),
        ];
        asked.map(|(kind, question, answer)| {
            let spellings = ["en", language].into_iter().filter_map(|language| wordings[language].answers.get(answer));
            let answers = [answer.to_owned()].into_iter().chain(spellings.flatten().cloned()).unique().collect();
            Truth::Answer { question: question.clone(), answers, kind: Some(kind), language: language.to_owned() }
        })
    }

    fn things(&self) -> [Truth; 3] {
        let things = [("star", Some(self.star)), ("square", Some(self.square)), ("triangle", self.triangle)];
        things.map(|(name, region)| Truth::Detect { name: name.into(), region: region.map(Crop) })
    }
}

/// Its text and its picture.
fn label(lines: &Lines, font: &FontData, dice: &mut fastrand::Rng) -> Result<(String, Vec<u8>)> {
    let [object, place, number] =
        [&lines.objects, &lines.places, &lines.numbers].map(|all| &all[dice.usize(..all.len())]);
    let number: String = number.chars().map(|c| if c == '#' { dice.digit(10) } else { c }).collect();
    let text = [object, &format!("{place} {}", dice.u32(1780..1990)), &number].map(String::clone);
    let paper = PAPERS[dice.usize(..PAPERS.len())];
    let mut svg = format!(r#"<rect width="100%" height="100%" fill="{paper}"/>"#);
    svg += r##"<rect x="14" y="14" width="772" height="332" fill="none" stroke="#333" stroke-width="3"/>"##;
    let size = dice.u32(28..=36);
    for (line, y) in text.iter().zip([110, 190, 270]) {
        svg += &format!(r##"<text x="400" y="{y}" font-size="{size}" text-anchor="middle" fill="#222">{line}</text>"##);
    }
    Ok((text.join("\n"), render(&svg, [800.0, 360.0], font)?))
}

/// The one font of a picture, so that it does not depend on those of the machine.
struct Only<'a>(&'a FontData);

impl FontResolver for Only<'_> {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(self.0.clone())
    }
}

fn render(elements: &str, [width, height]: [f32; 2], font: &FontData) -> Result<Vec<u8>> {
    let failed =
        |why: &dyn ToString| VisionEvalError::Invalid(format!("a picture could not be drawn: {}", why.to_string()));
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{elements}</svg>"#);
    let resolvers = Resolvers { font: &Only(font), ..Resolvers::default() };
    let tree = Tree::from_str(&svg, &Options::default(), &resolvers).map_err(|error| failed(&error))?;
    if tree.root().children().len() != elements.matches("/>").count() + elements.matches("</").count() {
        return Err(failed(&"the font file is not a TrueType or OpenType font"));
    }
    let mut picture = Pixmap::new(width as u32, height as u32).expect("the size is not zero");
    resvg::render(&tree, Transform::identity(), &mut picture.as_mut());
    picture.encode_png().map_err(|error| failed(&error))
}
