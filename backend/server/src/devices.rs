//! What pages and REST share of linking devices. A pupil's things stay in their class, so none of it is for them.

use collex_frontend::views::SharedLink;
use collex_protocol::LinkKey;
use collex_visitors::{ListError, VisitorId, Visitors};

use crate::{App, error::AppError, visit::Visit};

impl App {
    pub(crate) async fn new_device_link(&self, visit: &Visit) -> Result<(LinkKey, SharedLink), AppError> {
        visit.not_for_pupils()?;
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
        visit.not_for_pupils()?;
        let device = visit.device.clone();
        self.kept(visit, move |store, _| work(store, &device)).await
    }
}
