//! The agent's tools, offered to other agents over the Model Context Protocol. `docs/mcp.md` is the manual.
//!
//! Nothing is remembered between calls. `arguments` turns lasting references into the handles that tools take, and
//! `reply` turns an outcome into records, links and pictures. `http` is one transport; the `collex mcp` command is the
//! other.

mod arguments;
mod http;
mod reply;

use std::time::Instant;

use collex_agent::{Agent, Caller};
use collex_catalog::Catalog;
use collex_frontend::{Locale, Site};
use collex_protocol::{Outcome, RecordPath, SearchSource};
use collex_visitors::GoesWith;
use futures::future::BoxFuture;
pub(crate) use http::routes;
use rmcp::{
    ErrorData, RoleServer, ServerHandler,
    model::{
        CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, JsonObject,
        ListToolsResult, PaginatedRequestParams, ServerCapabilities, ServerConfig,
    },
    service::RequestContext,
};
use serde::{Deserialize, Serialize};

use self::arguments::TOOLS;
use crate::{
    error::AppError,
    monitor::{Monitor, Searched},
};

/// The protocol's side of a server. The function carries out calls, here or in another process.
#[derive(Clone)]
pub struct Server<F>(pub F);

#[derive(Clone, Serialize, Deserialize)]
pub struct Call {
    pub tool: String,
    pub arguments: JsonObject,
}

impl<F> ServerHandler for Server<F>
where
    F: Fn(Call) -> BoxFuture<'static, CallToolResult> + Send + Sync + 'static,
{
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("collex", env!("CARGO_PKG_VERSION")).with_title("CollEX"))
            .with_instructions(collex_prompts::MCP.trim())
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(TOOLS.clone()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        if !TOOLS.iter().any(|tool| tool.name == request.name) {
            return Err(ErrorData::invalid_params("There is no such tool; tools/list names them.", None));
        }
        let call = Call { tool: request.name.into_owned(), arguments: request.arguments.unwrap_or_default() };
        let result = context.ct.run_until_cancelled((self.0)(call)).await;
        Ok(result.unwrap_or_else(|| failure("The call was cancelled.".into())).into())
    }
}

/// A failure is a result too, so that the caller's model can correct itself.
pub fn failure(message: String) -> CallToolResult {
    CallToolResult::error(vec![ContentBlock::text(message)])
}

/// What calls are carried out with, and for whom.
pub struct Toolbox<'a> {
    pub agent: &'a Agent,
    pub catalog: &'a Catalog,
    pub monitor: &'a Monitor,
    pub caller: Caller,
    /// Where the pages are, if they are being served.
    pub start_page: Option<String>,
    pub goes_with: GoesWith,
}

impl Toolbox<'_> {
    pub async fn call(&self, call: Call) -> CallToolResult {
        self.try_call(call).await.unwrap_or_else(|error| refusal(&error))
    }

    async fn try_call(&self, call: Call) -> Result<CallToolResult, AppError> {
        let arguments = arguments::read(&call.tool, call.arguments).await?;
        let records = arguments.handles.records.all();
        let (scope, named) = (self.caller.scope.clone(), records.to_vec());
        let shelf = self.catalog.run(move |catalog| catalog.shelf(&scope, &named)).await?;
        if let Some(unknown) = records.iter().find(|record| !shelf.records.contains_key(record)) {
            return Err(AppError::Invalid(format!("there is no record {}", String::from(RecordPath(unknown.clone())))));
        }
        let began = Instant::now();
        let outcome = self.agent.call_tool(&self.caller, &call.tool, &arguments).await;
        let words_only = self.agent.lacked_looks(&outcome, began);
        if let Outcome::Failed { message } = outcome {
            return Err(AppError::Invalid(message));
        }
        let searched = Searched::of_call(&arguments.values, &outcome);
        self.monitor.searched(&self.caller.scope, SearchSource::Mcp, &self.goes_with, searched);

        let site =
            self.start_page.as_ref().map(|page| Site { base: page.trim_end_matches('/').into(), ..Site::default() });
        let scope = self.caller.scope.clone();
        self.catalog.run(move |catalog| reply::result(catalog, &scope, site.as_ref(), outcome, words_only)).await
    }
}

fn refusal(error: &AppError) -> CallToolResult {
    failure(error.message(Locale::English))
}
