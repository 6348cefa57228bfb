//! A chat with the adapter over six lamps. The model is scripted, and so are the tools' outcomes.

use async_trait::async_trait;
use collex_models::{
    BuiltIn, ChatModel, ModelError, Reply, Transcript,
    builtin::{Choice, Message, Offer, Reader},
};
use collex_protocol::*;
use futures::{TryStreamExt, executor::block_on};
use serde_json::{Value, json};

/// Answers any message with this line.
struct Echo(String);

#[async_trait]
impl Reader for Echo {
    async fn choose(&self, _: &Message, _: Offer) -> Result<(Choice, Tokens), ModelError> {
        let choice = Choice::parse(&self.0).ok_or(ModelError::Broken("not a call".into()))?;
        Ok((choice, Tokens { read: 7, written: 3 }))
    }
}

fn lamp(number: usize) -> Record {
    let field = |label: &str, role, value: &str| Field {
        name: label.to_lowercase(),
        label: label.into(),
        role,
        values: vec![value.into()],
    };
    Record {
        translations: Default::default(),
        collection: "light".parse().unwrap(),
        collection_title: "Oil Light".into(),
        id: format!("lamp-{number}").parse().unwrap(),
        title: ["Lamp with a hare", "Lamp with a ship", "Plain lamp"][number % 3].into(),
        fields: vec![
            field("Number", FieldRole::CatalogueNumber, &format!("L.{number}")),
            field("Culture", FieldRole::Culture, "Roman"),
            field("Date", FieldRole::Date, "ca. 100"),
            field("Wicks", FieldRole::Other, "2"),
            field(
                "Notes",
                FieldRole::Other,
                &format!(
                    "{}The handle was mended. It was bought in Tunis by J. Doe. Its rim is black. That is due to soot.",
                    "The clay is fine. ".repeat(25)
                ),
            ),
        ],
        card_fields: vec!["culture".into(), "date".into()],
        pictures: match number {
            0 => vec![Picture { caption: Some("Label".into()), ..Picture::new(1.into(), 1, 1) }],
            5 => vec![],
            _ => vec![Picture::new(1.into(), 1, 1)],
        },
    }
}

pub fn shelf() -> Shelf {
    let lamps = Collection {
        name: "light".parse().unwrap(),
        title: "Oil Light".into(),
        description: "Clay lamps.".into(),
        translations: Default::default(),
        licence: Some("CC0".into()),
        source: None,
        contacts: vec![],
        fields: vec![],
        card_fields: vec![],
        records: 6,
        covers: vec![],
    };
    Shelf { records: (0..6).map(lamp).map(|record| (record.reference(), record)).collect(), collections: vec![lamps] }
}

/// Six lamps, three a page. The first has a label, the last no picture, and that of the third cannot be looked at.
/// Words match if they are English and about lamps. "Roman" is a value, two mention Ada, and all only look "sunny".
fn outcome(call: &ToolCall, handles: &Handles, photo_fit: Fit) -> Outcome {
    let text = |name: &str| call.arguments[name].as_str();
    let matching = text("query").is_none_or(|query| query.contains("lamp"));
    let found = |number| Found { record: lamp(number).reference(), picture: None, region: None };
    let page = |fit| {
        let offset = call.arguments["offset"].as_u64().unwrap_or(0) as usize;
        Outcome::Records { records: (offset..6).take(3).map(found).collect(), total: matching.then_some(6), fit }
    };
    let lamps: CollectionName = "light".parse().unwrap();
    match call.name.as_str() {
        _ if text("query") == Some("trouble") => Outcome::Failed { message: "for the model only".into() },
        "search_records" if text("query") == Some("sunny") => page(Fit::Matches),
        "search_records" => page(if matching { Fit::Matches } else { Fit::Nearest }),
        "similar_records" => page(if text("like") == Some("p1") { photo_fit } else { Fit::Similar }),
        "get_record" => Outcome::Record { record: handles.records.get(text("record").unwrap()).unwrap().clone() },
        "count_records" => Outcome::Count(collex_protocol::Count {
            count: match text("query") {
                Some("hares Ada") => 0,
                Some(query) if query.contains("Ada") => 2,
                Some("Roman" | "hares") => 5,
                _ => 6 * u64::from(matching),
            },
            words: text("query").map(Into::into),
            conditions: serde_json::from_value(call.arguments["where"].clone()).unwrap_or_default(),
            by_value: (text("query") == Some("Roman")).then(|| ByValue { fields: vec!["Culture".into()], mentions: 5 }),
            collection: text("collection").map(|_| lamps),
            ..Default::default()
        }),
        "statistics" => Outcome::Statistics(Statistics { collections: 1, records: 6, pictures: 7 }),
        "find_collections" => Outcome::Collections { collections: vec![lamps], total: matching.into() },
        "get_collection" => Outcome::Collection { collection: lamps },
        "suggest_ideas" => {
            Outcome::Ideas { ideas: vec![Idea { theme: "Hare lamps".into(), records: 2, example: found(0) }] }
        }
        "look_at_picture" if text("picture") == Some("r3") => {
            Outcome::Failed { message: "the picture is blank".into() }
        }
        "look_at_picture" => {
            let again = call.arguments["again"] == true;
            let task = json!({ "task": call.arguments["task"], "question": text("question").unwrap_or_default() });
            Outcome::Seen(Box::new(Sight {
                record: handles.records.get(text("picture").unwrap()).cloned(),
                picture: 1.into(),
                look: Look { task: serde_json::from_value(task).unwrap(), crop: None, again },
                text: if again { "A rabbit." } else { "A hare." }.into(),
                closer: None,
                boxes: vec![],
                approximate: false,
                english_only: true,
                model: "scripted".into(),
            }))
        }
        "compare_records" => {
            let named = call.arguments["records"].as_array().unwrap().iter();
            let records: Vec<_> = named.map(|it| handles.records.get(it.as_str().unwrap()).unwrap().clone()).collect();
            Outcome::Compared(Comparison { odd_one_out: records.get(2).cloned(), records })
        }
        "find_connections" => {
            let reason = Reason::Shares { label: "Culture".into(), value: "Roman".into() };
            Outcome::Connections { connections: vec![Connection { found: found(4), reason }] }
        }
        "save_to_list" | "make_lesson" => {
            let named = call.arguments["records"].as_array().into_iter().flatten();
            let records = named.map(|it| handles.records.get(it.as_str().unwrap()).unwrap().clone()).collect();
            if call.name == "save_to_list" {
                return Outcome::Saved { list: 1.into(), title: text("list").unwrap_or("My list").into(), records };
            }
            let (topic, age) =
                (text("topic").unwrap_or_default().into(), call.arguments["age"].as_u64().unwrap_or(10) as u8);
            Outcome::Lesson {
                lesson: 1.into(),
                list: 1.into(),
                topic,
                age,
                minutes: 45,
                records: (3..6).map(found).collect(),
            }
        }
        other => panic!("there is no tool {other}"),
    }
}

#[derive(Default)]
pub struct Chat {
    pub turns: Vec<Turn>,
    /// Steps after which the model must answer.
    pub limit: Option<usize>,
}

impl Chat {
    pub fn says(&mut self, line: &str) -> Answer {
        self.sends(line, None)
    }

    /// Sends a message that the model would fail on.
    pub fn clicks(&mut self, text: &str) -> Answer {
        self.says(&format!("{text} => nonsense"))
    }

    /// Runs a turn, and checks that all it refers to came from a tool. The line is `message => call`, or a call alone.
    pub fn sends(&mut self, line: &str, photo: Option<Fit>) -> Answer {
        let (line, call) =
            line.split_once(" => ").unwrap_or_else(|| (line.split_once(": ").map_or(line, |it| it.1), line));
        let (model, turns) = (BuiltIn::with_reader(Echo(call.into())), &mut self.turns);
        fold(
            turns,
            Event::Asked(Question { text: line.into(), photo: photo.map(|_| 9.into()), model: "built-in".into() }),
        );
        for step in 0..7 {
            let (handles, must_answer) = (Handles::of(turns), Some(step) == self.limit);
            let transcript = Transcript {
                turns: turns.clone(),
                handles: handles.clone(),
                shelf: shelf(),
                tools: vec![ToolSpec {
                    name: "look_at_picture".into(),
                    description: String::new(),
                    parameters: json!({}),
                }],
                must_answer,
                ..Transcript::default()
            };
            for reply in block_on(model.reply(transcript).try_collect::<Vec<_>>()).unwrap() {
                match reply {
                    Reply::FollowUps(follow_ups) => fold(turns, Event::Suggested { follow_ups }),
                    Reply::Used(tokens) => fold(turns, Event::Used { tokens }),
                    Reply::Text(text) => fold(turns, Event::Said { part: Part::Text { text } }),
                    Reply::Part(part) => {
                        assert!(handles.markup(&part).is_some() && part.read(&shelf()).is_some(), "{line}: {part:?}");
                        fold(turns, Event::Said { part });
                    }
                    Reply::Calls(calls) => {
                        assert!(!must_answer);
                        fold(turns, Event::Called { calls: calls.clone() });
                        for (call, request) in calls.iter().enumerate() {
                            let outcome = outcome(request, &handles, photo.unwrap_or(Fit::Similar));
                            fold(turns, Event::Returned { call, outcome });
                        }
                    }
                }
            }
            let turn = turns.last().unwrap();
            if !turn.answer.is_empty() {
                return turn.to_answer(0.into(), &shelf(), "en");
            }
        }
        panic!("{line} got no answer");
    }
}

pub fn last_call(answer: &Answer) -> Value {
    let call = answer.tools.last().unwrap();
    json!({ &call.name: call.arguments })
}
