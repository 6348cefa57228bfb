//! The curator's pages: plain links and forms beneath `/curator`. `frame` has what they share.

mod account;
mod collections;
pub(super) mod frame;
mod models;
mod preview;
mod quality;
mod records;
mod report;
mod tokens;
mod upload;
mod usage;

pub use account::{SignIn, link_page, password_page, sign_in_page};
pub use collections::{CollectionForm, Holding, collection_page, home_page};
pub use frame::{Listed, collection_path, record_path};
pub use models::{ModelEntry, ModelsPage, Trial, models_page};
pub use preview::{Column, FirstRecord, Preview, Previewed, preview_page};
pub use quality::quality_page;
pub use records::{Entry, Finder, RecordForm, record_page, records_page};
pub use report::{Report, report_page};
pub use tokens::{TokenRow, TokensPage, tokens_page};
pub use upload::{Doing, UploadForm, upload_page, working_frame, working_page};
pub use usage::{UsagePage, usage_page};
