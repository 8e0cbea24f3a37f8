//! Whichever dialog is open, over any page.

use brass_client::command::Dialog;
use brass_client::mode::OpenGame;
use brass_client::scene::analysis::variations;
use brass_client::scene::dialogs::mat::Mat;
use brass_client::scene::dialogs::overview::Overview;
use brass_client::scene::dialogs::seats::SeatsDialog;
use brass_client::scene::dialogs::share::Share;
use brass_client::scene::dialogs::tables::{Cards, Incomes};
use brass_client::scene::dialogs::{self as scene, Question};
use brass_client::t;
use leptos::prelude::*;

use super::scenes;
use crate::browser::{boot, sharing};
use crate::components::dialogs::*;
use crate::components::panels::log::Story;
use crate::components::panels::variations::Variations;
use crate::state::{self, Commands, Game, Library, Rooms, Settings};

#[component]
pub fn Dialogs() -> impl IntoView {
    let (dialogs, send) = (state::Dialogs::get(), Commands::get().send);
    let (open, status) = (dialogs.open(), dialogs.status());
    view! {
        <Modal is_open=Memo::new(move |_| open.read().is_some()) send>
            {move || open.get().map(|dialog| view! { <Contents dialog status /> })}
        </Modal>
    }
}

#[component]
fn Contents(dialog: Dialog, status: Memo<String>) -> impl IntoView {
    let (game, settings, Commands { send, receive_file }) = (Game::get(), Settings::get(), Commands::get());
    let rooms = Rooms::get();
    // Most are drawn once: nothing moves behind a dialog but a room's game, which must not disturb it.
    let of_game = |draw: &dyn Fn(&OpenGame) -> AnyView| untrack(|| game.read(draw)).unwrap_or_else(|| ().into_any());
    match dialog {
        Dialog::Menu => {
            of_game(&|game| view! { <Menu items=scene::menu(game, &rooms.relays().get_untracked()) send /> }.into_any())
        }
        Dialog::Mat(seat) => of_game(&|game| view! { <MatDialog mat=Mat::of(game, seat) send /> }.into_any()),
        Dialog::Overview => of_game(&|game| view! { <OverviewDialog overview=Overview::of(game) send /> }.into_any()),
        Dialog::Which(places) => {
            of_game(&|game| view! { <Which places=scene::which(game, &places) send /> }.into_any())
        }
        Dialog::Income => of_game(&|game| view! { <IncomeTrack incomes=Incomes::of(game) send /> }.into_any()),
        Dialog::Cards => of_game(&|game| view! { <CardCounts cards=Cards::of(game) send /> }.into_any()),
        Dialog::ConfirmPeek(seat) => {
            of_game(&|game| view! { <Confirm question=Question::peek(game, seat) send /> }.into_any())
        }
        Dialog::ConfirmTakeBack(moves) => {
            of_game(&|game| view! { <Confirm question=Question::take_back(game, moves) send /> }.into_any())
        }
        Dialog::ConfirmChange(change) => {
            of_game(&|game| view! { <Confirm question=Question::change(game, change) send /> }.into_any())
        }
        Dialog::ConfirmClose => {
            of_game(&|game| view! { <Confirm question=Question::close_room(game) send /> }.into_any())
        }
        Dialog::ConfirmRoom(entrance, relays) => {
            view! { <Confirm question=Question::room(entrance, &relays) send /> }.into_any()
        }
        Dialog::Seats(stand_in) => {
            of_game(&|game| view! { <Seats seats=SeatsDialog::of(game, stand_in) send /> }.into_any())
        }
        Dialog::Notes(seat) => {
            let notes = game.notes(seat);
            of_game(&|game| {
                let title = t!("notes-of", name = game.cast().name(seat));
                view! { <Notes seat title notes=notes.clone() send /> }.into_any()
            })
        }
        Dialog::Share(link) => of_game(&|game| {
            let share = Share::of(game, link, &rooms.addresses());
            view! { <ShareDialog share has_share_sheet=sharing::has_share_sheet() status send /> }.into_any()
        }),
        Dialog::Log => of_game(&|_| {
            let log = scenes::log(game, true.into());
            view! {
                <Frame title=t!("log") send>
                    <Story log send />
                </Frame>
            }
            .into_any()
        }),
        Dialog::Variations => of_game(&|_| {
            let rows = game.scene(variations);
            view! {
                <Frame title=t!("variations") send>
                    <Variations rows send />
                </Frame>
            }
            .into_any()
        }),
        Dialog::Puzzles(difficulty) => {
            let list = Library::get().puzzles(difficulty);
            (move || view! { <Puzzles list=list.get() send /> }).into_any()
        }
        Dialog::Progress(players) => view! { <Progress page=Library::get().progress(players) send /> }.into_any(),
        Dialog::Post(text) => view! { <Post text has_share_sheet=sharing::has_share_sheet() status send /> }.into_any(),
        Dialog::Import => view! { <Import problem=status receive_file send /> }.into_any(),
        Dialog::Importing => view! {
            <Frame title=t!("importing") send>
                <p role="status">{status}</p>
            </Frame>
        }
        .into_any(),
        Dialog::Export => view! { <Export status send /> }.into_any(),
        Dialog::News(news) => view! { <News news send /> }.into_any(),
        Dialog::Settings => (move || view! { <SettingsList rows=settings.read(scene::settings) send /> }).into_any(),
        Dialog::Lessons => {
            (move || view! { <Lessons rows=settings.read(|it, _| scene::lessons(it)) send /> }).into_any()
        }
        Dialog::About => {
            view! { <About release=boot::release().unwrap_or_else(|| "debug".to_owned()) send /> }.into_any()
        }
        Dialog::Rules(at) => view! { <Reference at send /> }.into_any(),
    }
}
