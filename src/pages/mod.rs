//! Pages, which read the contexts and hand scenes to components.

mod banners;
mod dialogs;
mod home;
mod lobby;
mod review;
mod scenes;
mod scoring;
mod table;

pub use banners::Banners;
pub use dialogs::Dialogs;
pub use home::HomePage;
pub use lobby::LobbyPage;
pub use review::ReviewPage;
pub use scoring::ScoringPage;
pub use table::TablePage;
