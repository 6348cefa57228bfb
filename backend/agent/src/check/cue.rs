//! What a word tells of the sentence around it. `words/cues.txt` and `words/nouns.txt` list the words.

use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    // Grammar
    Small,
    The,
    /// Opens a clause.
    Joint,
    Is,
    That,
    And,
    Or,
    To,
    Between,
    OfThe,
    Not,
    Whether,
    /// Means nothing, and hides the cues inside it.
    Filler,
    Only,
    It,
    They,
    All,
    Most,
    Another,
    Also,
    Last,

    // How certain
    About,
    Perhaps,
    /// Hedges a maker's name, and nothing else.
    Circle,
    Over,
    Under,
    Before,
    After,
    Alike,
    Older,
    Newer,
    Oldest,
    Newest,
    Unknown,

    // Which field
    Made,
    MadeOf,
    By,
    /// Names a maker, in a script without capitals.
    Credited,
    Acquired,
    Life,
    Found,
    /// The thing is only mentioned or akin.
    Related,
    Depicts,
    Colour,
    Height,
    Width,
    Depth,
    Length,
    Diameter,
    MakerWord,
    DateWord,
    MaterialWord,
    OriginWord,
    SizeWord,
    NumberWord,

    // What the sentence is doing
    /// Says that something is there.
    Holdings,
    /// Speaks for the museum.
    Ours,
    /// Speaks of a page of results, not of a total.
    Shown,
    /// Points at what the reader has in front of them.
    Here,
    Total,
    Search,
    /// Proposes something.
    Offer,
    Says,
    /// Makes "not recorded" about more than the plain field.
    Precise,
    Picture,
    Machine,
    Upload,
    Generally,

    // Nouns that name no particular thing
    Records,
    Collections,
    Pictures,
    Catalogue,
    Generic,
    /// Is counted without the catalogue: minutes, pupils, ideas.
    Activity,
    /// A list or a lesson of the visitor's, or saving to one.
    Keeping,

    // Around a number
    Bc,
    Ad,
    Century,
    Millennium,
    Decade,
    Year,
    Age,
    MonthMark,
    DayMark,
    Early,
    Mid,
    Late,
    FirstHalf,
    SecondHalf,
    Suffix,
    Percent,
    Counter,
}

impl Cue {
    pub const SIDES: [Self; 5] = [Self::Height, Self::Width, Self::Depth, Self::Length, Self::Diameter];
    pub const STAGES: [Self; 5] = [Self::Early, Self::Mid, Self::Late, Self::FirstHalf, Self::SecondHalf];
    pub const PLAIN_NOUNS: [Self; 6] =
        [Self::Records, Self::Collections, Self::Pictures, Self::Catalogue, Self::Generic, Self::Activity];
}
