//! How the other side is reached, and the thread that reaches it.

use std::net::TcpListener;
use std::sync::Arc;
use std::{io, thread};

use super::relay::Wiring;
use super::{Address, Code, Heard, Link, Timing, dial, listen};
use crate::game::Name;

pub enum Route {
    Listen(TcpListener, Code),
    Dial { address: Address, code: String, name: Option<Name> },
}

impl Route {
    /// Starts the threads, which add each connection to `link` and hand all that they hear to
    /// `deliver`.
    pub fn open(
        self,
        link: &Link,
        timing: Timing,
        deliver: impl Fn(Heard) + Send + Sync + 'static,
    ) -> io::Result<()> {
        let wiring = Wiring { link: link.clone(), timing, deliver: Arc::new(deliver) };
        thread::Builder::new().spawn(move || match self {
            Self::Listen(listener, code) => listen::accept_for_ever(&listener, &code, &wiring),
            Self::Dial { address, code, name } => {
                dial::stay_connected(&address, &code, name, &wiring);
            }
        })?;
        Ok(())
    }
}
