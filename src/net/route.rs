//! How the other side is reached, and the thread that reaches it.

use std::net::TcpListener;
use std::sync::Arc;
use std::{io, thread};

use super::protocol::Hello;
use super::relay::Wiring;
use super::{Address, Code, Heard, Link, Timing, dial, listen};

pub enum Route {
    Listen(TcpListener, Code),
    Dial(Address, Code, Hello),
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
            Self::Dial(address, code, hello) => {
                if let Err(failure) = dial::stay_connected(&address, &code, hello, &wiring) {
                    (wiring.deliver)(Heard::Failed(failure));
                }
            }
        })?;
        Ok(())
    }
}
