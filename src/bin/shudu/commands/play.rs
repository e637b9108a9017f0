//! `shudu play`

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use shudu::game;

use crate::server::{self, Shelf, neighbour};
use crate::shell::{Failure, Input, Result, Status, say};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("keep_columns", |arg| arg.hide(true)))]
pub struct Args {
    /// The port, or 0 for any free one. The browser keeps saved games for each port apart
    #[arg(long, value_name = "N", default_value_t = 7381)]
    port: u16,
    /// Only print the address; do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    input: Input,
}

const EXAMPLES: &str = "\
Examples:
  shudu play                                        Open the game
  shudu play puzzles.sdm                            Add a file to the game as a collection
  shudu generate -n 20 --level hard | shudu play -  Play new puzzles";

pub fn run(args: &Args) -> Result<Status> {
    let collection = collection(&args.input)?;
    let port = args.port;
    let cannot_listen = |error| Failure::io(format_args!("listen on port {port}"), &error);
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Ok(listener) => {
            let port = listener.local_addr().map_err(cannot_listen)?.port();
            let mut shelf = Shelf::default();
            let id = collection.map(|json| shelf.add(json.into()));
            let address = announce(port, id);
            say("the game is running; Ctrl+C stops it, and your games stay saved");
            if !args.no_open {
                // Some launchers return only when the browser closes.
                std::thread::spawn(move || open_browser(&address));
            }
            server::serve(listener, shelf).map_err(cannot_listen)?;
        }
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => join(args, collection)?,
        Err(error) => return Err(cannot_listen(error)),
    }
    Ok(Status::Success)
}

/// Standard input is read only if it is named: without inputs there is the game's own bank.
fn collection(input: &Input) -> Result<Option<String>> {
    let Some(first) = input.inputs.first() else { return Ok(None) };
    let read = input.collect(game::MOST_PUZZLES)?;
    let file = Path::new(first).file_name().filter(|_| Path::new(first).is_file());
    let title = read.name.or_else(|| Some(file?.to_string_lossy().into_owned()));
    Ok(Some(game::collection(title.as_deref(), &read.records)))
}

/// Uses the game that has the port already. Moving to another would hide the saved games.
fn join(args: &Args, collection: Option<String>) -> Result<()> {
    let port = args.port;
    if !neighbour::is_game(port) {
        return Err(Failure::new(format_args!(
            "port {port} is taken by another program. Stop it, or choose another with --port; \
             the browser keeps saved games for each port apart"
        )));
    }
    let id = (collection.map(|json| neighbour::hand_over(port, &json)).transpose())
        .map_err(|error| Failure::io("give the puzzles to the running game", &error))?;
    let address = announce(port, id);
    say("the game is running already");
    if !args.no_open {
        open_browser(&address);
    }
    Ok(())
}

fn announce(port: u16, collection: Option<String>) -> String {
    let fragment = collection.map(|id| format!("#c={id}")).unwrap_or_default();
    let address = format!("http://{}:{port}/{fragment}", Ipv4Addr::LOCALHOST);
    // The game is of use even if nobody reads its output.
    let _ = writeln!(io::stdout(), "{address}");
    address
}

fn open_browser(address: &str) {
    if open::that(address).is_err() {
        say(&format!("no browser could be started; open {address} in one"));
    }
}
