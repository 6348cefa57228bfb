//! What pages and REST share of linking devices.

use collex_frontend::views::SharedLink;
use collex_protocol::LinkKey;
use collex_visitors::{ListError, VisitorId, Visitors};

use crate::{App, error::AppError, visit::Visit};

impl App {
    pub(crate) async fn new_device_link(&self, visit: &Visit) -> Result<(LinkKey, SharedLink), AppError> {
        only_for_browsers(visit)?;
        let key = self.kept(visit, Visitors::new_device_link).await?;
        let link = self.shared_link(visit, &visit.site.path(&format!("/devices/{key}")));
        Ok((key, link))
    }

    /// Links or disconnects. `work` gets this browser's own id, and not the one that it shares.
    pub(crate) async fn on_device(
        &self,
        visit: &Visit,
        work: impl FnOnce(&Visitors, &VisitorId) -> Result<(), ListError> + Send + 'static,
    ) -> Result<(), AppError> {
        only_for_browsers(visit)?;
        let device = visit.device.clone();
        self.kept(visit, move |store, _| work(store, &device)).await
    }
}

/// A pupil's things stay in their class, and those of an API token with the token.
fn only_for_browsers(visit: &Visit) -> Result<(), AppError> {
    if visit.is_staff() {
        return Err(AppError::Invalid("an API token reaches its things from any device, and cannot be linked".into()));
    }
    visit.not_for_pupils()
}
