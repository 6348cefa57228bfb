//! The command line.

use std::{
    net::IpAddr,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args, Parser, Subcommand};
use collex_protocol::{ChatId, CollectionName, Condition, CountRequest, Crop, RecordPath, SearchMode, SearchRequest};

use crate::{
    importing,
    job::{Job, PictureFile},
    looking, measuring,
};

/// Chat with a museum's collections. Without a command, it serves them and opens the page in a browser.
#[derive(Parser)]
#[command(name = "collex", version)]
pub struct Arguments {
    /// The data folder [default: the platform's data directory]
    #[arg(long, global = true, env = "COLLEX_DATA", value_name = "FOLDER")]
    pub data: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve the web app and the REST API
    Serve {
        /// 0 takes any free port [default: 8080]
        #[arg(long)]
        port: Option<u16>,
        /// The address to listen on [default: 127.0.0.1]
        #[arg(long)]
        host: Option<IpAddr>,
        /// Open the page in a browser
        #[arg(long)]
        open: bool,
    },
    /// Offer the agent's tools to an MCP client, over stdin and stdout
    Mcp {
        /// Hold the data folder for a `collex mcp`
        #[arg(long, hide = true)]
        hold: bool,
    },
    /// Print a one-time link that sets the curator's password
    CuratorLink,
    /// Copy the catalogue, pictures, chats and settings as they stand now, also while serving
    Backup {
        /// A new folder
        to: PathBuf,
    },
    /// Check a backup, and put it into an empty data folder
    Restore {
        /// A folder that `collex backup` wrote
        backup: PathBuf,
        /// Only check it
        #[arg(long)]
        check: bool,
    },
    /// Check the settings, disk, databases, pictures, models, providers and indexes
    Doctor,
    /// Make, list and revoke API tokens
    #[command(subcommand)]
    Token(crate::tokens::Command),
    #[command(flatten)]
    Job(Box<JobCommand>),
}

#[derive(Subcommand)]
pub enum JobCommand {
    #[command(flatten)]
    Importing(importing::Command),
    /// List the collections
    Collections,
    /// Search by words, by look, or with a picture
    Search(Searching),
    /// Count records exactly
    Count {
        words: Option<String>,
        #[arg(long, value_name = "NAME")]
        collection: Option<CollectionName>,
        /// Such as culture=Etruscan, "date<1900" or "height>=10 cm"
        #[arg(long = "where", value_name = "CONDITION")]
        conditions: Vec<Condition>,
        /// A field to group by, such as maker or decade
        #[arg(long, value_name = "FIELD")]
        by: Option<String>,
    },
    /// Ask the agent
    Ask {
        #[arg(required_unless_present = "image")]
        message: Option<String>,
        #[arg(long, value_name = "FILE")]
        image: Option<PathBuf>,
        /// Go on with this chat
        #[arg(long, value_name = "ID")]
        chat: Option<ChatId>,
        /// built-in, or the name of a provider
        #[arg(long, value_name = "NAME")]
        model: Option<String>,
    },
    #[command(flatten)]
    Looking(looking::Command),
    /// Print the vectors of texts and pictures, texts first
    #[command(group(ArgGroup::new("what").required(true).multiple(true)))]
    Embed {
        #[arg(long, group = "what", allow_hyphen_values = true)]
        text: Vec<String>,
        #[arg(long, group = "what", value_name = "FILE")]
        image: Vec<PathBuf>,
    },
    /// Measure CollEX on your own catalogue
    #[command(subcommand)]
    Eval(Evaluation),
    /// Fetch the pictures and compute the vectors that are still missing
    Index,
    /// Delete a collection with its records and pictures
    Remove { collection: CollectionName },
    /// Download and prepare the models now rather than on first use
    Download,
}

#[derive(Args)]
pub struct Searching {
    text: Option<String>,
    #[arg(long, value_name = "FILE")]
    image: Option<PathBuf>,
    /// words, looks, titles or both [default: both]
    #[arg(long)]
    mode: Option<SearchMode>,
    /// A detail that counts as much as the rest of the query
    #[arg(long, value_name = "WORD")]
    focus: Option<String>,
    #[arg(long, value_name = "NAME")]
    collection: Option<CollectionName>,
    /// [default: 20]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// How many hits to pass over
    #[arg(long, value_name = "N")]
    offset: Option<usize>,
    /// Such as culture=Etruscan, "date<1900" or "height>=10 cm"
    #[arg(long = "where", value_name = "CONDITION")]
    conditions: Vec<Condition>,
    /// A field to sort by, after a minus to descend
    #[arg(long, value_name = "FIELD", allow_hyphen_values = true)]
    sort: Option<String>,
    /// Also count the results by collection, decade, maker and more
    #[arg(long)]
    facets: bool,
    /// More like this record
    #[arg(long, value_name = "COLLECTION/ID", value_parser = written::<RecordPath>)]
    like: Vec<RecordPath>,
    /// Less like this record
    #[arg(long, value_name = "COLLECTION/ID", value_parser = written::<RecordPath>)]
    unlike: Vec<RecordPath>,
    /// The part of the picture to search by, in fractions of it
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = written::<Crop>)]
    crop: Option<Crop>,
}

impl From<Searching> for SearchRequest {
    fn from(given: Searching) -> Self {
        let Searching { mode, focus, collection, limit, offset, conditions, sort, like, unlike, crop, .. } = given;
        let (q, facets) = (given.text, Some(given.facets));
        Self { q, mode, focus, collection, limit, offset, conditions, sort, facets, like, unlike, crop, picture: None }
    }
}

#[derive(Subcommand)]
pub enum Evaluation {
    /// How often a query finds its record, by language and mode
    Retrieval {
        /// Tab-separated, with the columns language, query and record_id
        queries: PathBuf,
        /// Can be given more than once
        #[arg(long, default_values = ["both", "looks", "words"])]
        mode: Vec<SearchMode>,
        /// Search only this collection
        #[arg(long, value_name = "NAME")]
        collection: Option<CollectionName>,
    },
    /// Hold scripted conversations with chat models, and grade the answers
    Chat(measuring::ChatEvaluation),
    #[command(flatten)]
    Looking(looking::Evaluation),
}

impl JobCommand {
    /// A job may run in another process, so it carries pictures themselves and absolute paths.
    pub fn into_job(self) -> Result<Job> {
        let picture = |path: Option<PathBuf>| path.as_deref().map(read_picture).transpose();
        Ok(match self {
            Self::Importing(command) => Job::Importing(command.into_job()?),
            Self::Collections => Job::Collections,
            Self::Count { words, collection, conditions, by } => {
                Job::Count(CountRequest { q: words, collection, conditions, by })
            }
            Self::Search(searching) => {
                Job::Search { picture: picture(searching.image.clone())?, request: searching.into() }
            }
            Self::Ask { message, image, chat, model } => {
                Job::Ask { text: message.unwrap_or_default(), picture: picture(image)?, chat, model }
            }
            Self::Embed { text, image } => Job::Embed {
                texts: text,
                pictures: image.iter().map(|path| read_picture(path)).collect::<Result<_>>()?,
                model: std::env::var("COLLEX_EMBEDDING_MODEL").ok(),
            },
            Self::Eval(Evaluation::Retrieval { queries, mode, collection }) => {
                let read = || anyhow::Ok(std::fs::read_to_string(&queries)?.parse()?);
                let questions = read().with_context(|| format!("cannot read {}", queries.display()))?;
                Job::Retrieval { questions, modes: mode, collection }
            }
            Self::Looking(command) => Job::Looking(command.into_job()?),
            Self::Eval(Evaluation::Looking(evaluation)) => Job::Looking(evaluation.into_job()?),
            Self::Eval(Evaluation::Chat(evaluation)) => Job::Measuring(evaluation.into_job()?),
            Self::Index => Job::Index,
            Self::Remove { collection } => Job::Remove { collection },
            Self::Download => Job::Download,
        })
    }
}

pub fn written<T: TryFrom<String>>(text: &str) -> Result<T, T::Error> {
    text.to_owned().try_into()
}

pub fn read_picture(path: &Path) -> Result<PictureFile> {
    let read = || {
        ensure!(std::fs::metadata(path)?.len() <= collex_pictures::MAX_BYTES, collex_pictures::PictureError::TooLarge);
        Ok(PictureFile { name: path.display().to_string(), bytes: std::fs::read(path)? })
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
