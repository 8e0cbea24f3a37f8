//! Devices and relays on a simulated network.

pub mod relay;

use std::collections::BTreeMap;

use brass_room::{Action, Contact, Heard, Millis, Network, Replica, RoomId};
use relay::FakeRelay;

pub struct Node {
    pub network: Network,
    /// It hears nothing and does nothing.
    pub asleep: bool,
    /// How far its clock is ahead.
    pub skew: i64,
    wake: Option<Millis>,
    /// The relay at the other end of each socket.
    sockets: BTreeMap<u32, usize>,
}

#[derive(Clone)]
enum Packet {
    ToDevice(usize, u32, Heard),
    ToRelay(usize, u32, String),
}

pub struct World {
    pub nodes: Vec<Node>,
    pub relays: Vec<FakeRelay>,
    pub down: Vec<bool>,
    pub room: RoomId,
    /// The chance that a packet is dropped, and that it is repeated.
    pub loss: f64,
    /// Each packet takes its own time within these, so they overtake each other.
    pub delay: std::ops::Range<Millis>,
    pub chance: fastrand::Rng,
    now: Millis,
    packets: Vec<(Millis, Packet)>,
}

impl World {
    /// The host, and then guests who have its invitation.
    pub fn new(devices: usize, relays: usize, seed: u64) -> Self {
        let urls = (0..relays).map(|relay| format!("wss://relay.example/{relay}").parse().unwrap()).collect();
        let host = Replica::found(urls, [seed.into(), 0, 0]);
        let mut world = Self {
            nodes: Vec::new(),
            relays: (0..relays).map(|_| FakeRelay::default()).collect(),
            down: vec![false; relays],
            room: host.id(),
            loss: 0.0,
            delay: 20..21,
            chance: fastrand::Rng::with_seed(seed),
            now: 1_800_000_000_000,
            packets: Vec::new(),
        };
        world.add(host.clone());
        (1..devices as u128).for_each(|guest| world.add(Replica::join(host.invitation().clone(), [guest; 2])));
        world
    }

    pub fn add(&mut self, replica: Replica) {
        let mut network = Network::default();
        network.insert(replica);
        self.nodes.push(Node { network, asleep: false, skew: 0, wake: None, sockets: BTreeMap::new() });
    }

    pub fn replica(&mut self, device: usize) -> &mut Replica {
        self.nodes[device].network.room_mut(self.room).unwrap()
    }

    pub fn write(&mut self, device: usize, body: &str) {
        self.replica(device).append(body.into()).unwrap();
    }

    pub fn read(&mut self, device: usize) -> Vec<String> {
        self.replica(device).entries().skip(1).map(|(_, body)| String::from_utf8_lossy(body).into()).collect()
    }

    pub fn contact(&self, device: usize) -> Contact {
        self.nodes[device].network.contact(self.room)
    }

    pub fn set_down(&mut self, relay: usize, down: bool) {
        self.down[relay] = down;
        for device in (0..self.nodes.len()).filter(|_| down) {
            let lost: Vec<_> = self.nodes[device].sockets.extract_if(.., |_, to| *to == relay).collect();
            lost.into_iter().for_each(|(socket, _)| self.send(Packet::ToDevice(device, socket, Heard::Closed)));
        }
    }

    /// Gives a frame to a device, as if from each of its relays.
    pub fn inject(&mut self, device: usize, frame: &str) {
        for socket in self.nodes[device].sockets.clone().into_keys() {
            self.send(Packet::ToDevice(device, socket, Heard::Frame(frame.to_owned())));
        }
    }

    pub fn run(&mut self, span: Millis) {
        let end = self.now + span;
        (0..self.nodes.len()).for_each(|device| self.poll(device));
        loop {
            let wakes = self.nodes.iter().filter(|node| !node.asleep).filter_map(|node| node.wake);
            let next = wakes.chain(self.packets.iter().map(|(at, _)| *at)).min().filter(|&next| next <= end);
            self.now = next.unwrap_or(end);
            if next.is_none() {
                return;
            }
            let due: Vec<_> = self.packets.extract_if(.., |(at, _)| *at <= self.now).collect();
            due.into_iter().for_each(|(_, packet)| self.deliver(packet));
            for device in 0..self.nodes.len() {
                if self.nodes[device].wake.is_some_and(|wake| wake <= self.now) {
                    self.poll(device);
                }
            }
        }
    }

    fn clock(&self, device: usize) -> Millis {
        self.now.saturating_add_signed(self.nodes[device].skew)
    }

    fn send(&mut self, packet: Packet) {
        for _ in 0..u8::from(self.chance.f64() >= self.loss) + u8::from(self.chance.f64() < self.loss) {
            self.packets.push((self.now + self.chance.u64(self.delay.clone()), packet.clone()));
        }
    }

    fn deliver(&mut self, packet: Packet) {
        match packet {
            Packet::ToDevice(device, socket, heard) if !self.nodes[device].asleep => {
                let clock = self.clock(device);
                self.nodes[device].network.hear(socket, heard, clock);
                self.poll(device);
            }
            Packet::ToDevice(..) => {}
            Packet::ToRelay(device, socket, frame) => {
                let Some(&relay) = self.nodes[device].sockets.get(&socket) else { return };
                for ((device, socket), frame) in self.relays[relay].take((device, socket), &frame, self.now / 1000) {
                    self.send(Packet::ToDevice(device, socket, Heard::Frame(frame)));
                }
            }
        }
    }

    fn poll(&mut self, device: usize) {
        if self.nodes[device].asleep {
            return;
        }
        let clock = self.clock(device);
        let (actions, wake) = self.nodes[device].network.poll(clock);
        assert!(wake.is_none_or(|wake| wake > clock), "it would spin");
        self.nodes[device].wake = wake.map(|wake| self.now + (wake - clock));
        for action in actions {
            match action {
                Action::Open(socket, url) => {
                    let relay: usize = url.rsplit('/').next().unwrap().parse().unwrap();
                    self.nodes[device].sockets.extend((!self.down[relay]).then_some((socket, relay)));
                    let heard = if self.down[relay] { Heard::Closed } else { Heard::Opened };
                    self.send(Packet::ToDevice(device, socket, heard));
                }
                Action::Send(socket, frame) => self.send(Packet::ToRelay(device, socket, frame)),
                Action::Close(socket) => _ = self.nodes[device].sockets.remove(&socket),
                Action::AskTime => {
                    self.nodes[device].network.set_time(self.now / 1000, clock);
                    self.nodes[device].wake = Some(self.now + 100);
                }
            }
        }
    }
}
