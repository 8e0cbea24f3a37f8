//! The log: entries that each name those that their device knew of. Two logs merge by union, and any two devices with
//! the same entries put them in the same order.
//!
//! An entry's id covers all that came before it, so only a device's latest entries need their signatures.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::Fault;
use crate::keys::{self, Device, Hash, Signed, Signer};

/// The most bytes in a log. A whole game of four takes about a twentieth of it.
pub const LOG_LIMIT: usize = 40_000;
pub const MOST_DEVICES: usize = 32;

/// The start of the first entry's id. An invitation names it, so nobody else can pose as the host.
pub type Root = [u8; 8];

#[derive(Clone)]
struct Entry {
    device: Device,
    parents: Vec<Hash>,
    body: Vec<u8>,
    signature: Option<Signed>,
    /// The length of the longest chain that ends here.
    depth: u32,
}

/// The devices, and then the entries.
#[derive(Serialize, Deserialize)]
struct Wire<'a>(Vec<Device>, #[serde(borrow)] Vec<WireEntry<'a>>);

#[derive(Serialize, Deserialize)]
struct WireEntry<'a> {
    device: usize,
    /// How many places before it each parent stands.
    parents: Vec<usize>,
    body: &'a [u8],
    signature: Option<Signed>,
}

#[derive(Clone, Default)]
pub struct Log {
    entries: BTreeMap<Hash, Entry>,
    order: Vec<Hash>,
}

/// A log as it was read, whose signatures have yet to be checked.
pub struct Unchecked(Log);

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data always encodes")
}

impl Entry {
    fn id(&self) -> Hash {
        keys::hash(&encode(&("brass-room entry", self.device, &self.parents, &self.body)))
    }
}

impl Log {
    pub fn root(&self) -> Option<Root> {
        self.order.first().map(|id| id.as_chunks().0[0])
    }

    pub fn ids(&self) -> &[Hash] {
        &self.order
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&Hash, Device, &[u8])> {
        self.order.iter().map(|id| (id, self.entries[id].device, &self.entries[id].body[..]))
    }

    pub fn append(&mut self, signer: &Signer, body: Vec<u8>) -> Result<(), Fault> {
        let mut entry = self.entry(Device(signer.public()), self.tips(), body);
        let id = entry.id();
        entry.signature = Some(signer.sign(&id));
        self.extend([(id, entry)])
    }

    /// Adds all that another log has, or nothing.
    pub fn merge(&mut self, Unchecked(other): Unchecked) -> Result<(), Fault> {
        for id in other.latest_of_each_device().into_iter().filter(|id| !self.entries.contains_key(id)) {
            let Entry { device, signature, .. } = &other.entries[&id];
            keys::verify(&device.0, &id, signature.ok_or(Fault::Forged)?.as_flattened())?;
        }
        self.extend(other.entries)
    }

    /// The same, for a log that this device stored itself.
    pub fn merge_own(&mut self, Unchecked(other): Unchecked) -> Result<(), Fault> {
        self.extend(other.entries)
    }

    pub fn write(&self) -> Vec<u8> {
        let (devices, signed) = (self.devices(), self.latest_of_each_device());
        let places: BTreeMap<&Hash, usize> = self.order.iter().zip(0..).collect();
        let entries = self.order.iter().map(|id| {
            let entry = &self.entries[id];
            WireEntry {
                device: devices.partition_point(|device| *device < entry.device),
                parents: entry.parents.iter().map(|parent| places[id] - places[parent]).collect(),
                body: &entry.body,
                signature: entry.signature.filter(|_| signed.contains(id)),
            }
        });
        encode(&Wire(devices.clone(), entries.collect()))
    }

    pub fn read(bytes: &[u8], root: Root) -> Result<Unchecked, Fault> {
        let Wire(devices, entries) = postcard::from_bytes(bytes).map_err(|_| Fault::Garbled)?;
        if bytes.len() > LOG_LIMIT || devices.len() > MOST_DEVICES {
            return Err(Fault::TooLarge);
        }
        let mut log = Self::default();
        for WireEntry { device, parents, body, signature } in entries {
            let parent = |back: &usize| log.order.get(log.order.len().checked_sub(*back)?).copied();
            let parents: Option<Vec<Hash>> = parents.iter().map(parent).collect();
            let (parents, &device) = parents.zip(devices.get(device)).ok_or(Fault::Garbled)?;
            let entry = Entry { signature, ..log.entry(device, parents, body.to_vec()) };
            let id = entry.id();
            if entry.parents.is_empty() != log.order.is_empty() || log.entries.insert(id, entry).is_some() {
                return Err(Fault::Garbled);
            }
            log.order.push(id);
        }
        if log.root() == Some(root) { Ok(Unchecked(log)) } else { Err(Fault::Garbled) }
    }

    fn entry(&self, device: Device, parents: Vec<Hash>, body: Vec<u8>) -> Entry {
        let depth = parents.iter().map(|parent| self.entries[parent].depth + 1).max().unwrap_or(0);
        Entry { device, parents, body, signature: None, depth }
    }

    fn extend(&mut self, entries: impl IntoIterator<Item = (Hash, Entry)>) -> Result<(), Fault> {
        let mut longer = self.clone();
        entries.into_iter().for_each(|(id, entry)| _ = longer.entries.entry(id).or_insert(entry));
        longer.sort();
        if longer.devices().len() > MOST_DEVICES || longer.write().len() > LOG_LIMIT {
            return Err(Fault::TooLarge);
        }
        *self = longer;
        Ok(())
    }

    /// Each entry follows its parents, and the longer of two branches comes first. So what one device did while it was
    /// out of touch comes after what the others did meanwhile, unless it did more.
    fn sort(&mut self) {
        let last_first = |ids: &[Hash]| {
            let mut ids: Vec<(Hash, bool)> = ids.iter().map(|&id| (id, false)).collect();
            ids.sort_by_key(|(id, _)| (self.entries[id].depth, Reverse(*id)));
            ids
        };
        let (mut order, mut seen, mut stack) = (Vec::new(), BTreeSet::new(), last_first(&self.tips()));
        while let Some((id, has_its_parents)) = stack.pop() {
            if has_its_parents {
                order.push(id);
            } else if seen.insert(id) {
                stack.push((id, true));
                stack.extend(last_first(&self.entries[&id].parents));
            }
        }
        self.order = order;
    }

    /// The entries that none follows.
    fn tips(&self) -> Vec<Hash> {
        let followed: BTreeSet<&Hash> = self.entries.values().flat_map(|entry| &entry.parents).collect();
        self.entries.keys().filter(|id| !followed.contains(id)).copied().collect()
    }

    fn devices(&self) -> Vec<Device> {
        self.entries.values().map(|entry| entry.device).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The entries that none by the same device follows.
    fn latest_of_each_device(&self) -> BTreeSet<Hash> {
        let (devices, mut latest) = (self.devices(), BTreeSet::new());
        // For each entry, a bit for each device that has followed it.
        let mut followers: BTreeMap<&Hash, u64> = BTreeMap::new();
        for id in self.order.iter().rev() {
            let entry = &self.entries[id];
            let own = 1 << devices.partition_point(|device| *device < entry.device);
            let later = followers.get(id).copied().unwrap_or(0);
            latest.extend((later & own == 0).then_some(*id));
            entry.parents.iter().for_each(|parent| *followers.entry(parent).or_default() |= later | own);
        }
        latest
    }
}

impl Unchecked {
    pub fn ids(&self) -> &[Hash] {
        self.0.ids()
    }

    pub fn adds_to(&self, log: &Log) -> bool {
        self.ids().iter().any(|id| !log.entries.contains_key(id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn signer(number: u8) -> Signer {
        Signer::new(&[number; 16], "device")
    }

    fn log_of(entries: &[(u8, &str)], mut log: Log) -> Log {
        entries.iter().for_each(|(device, body)| log.append(&signer(*device), body.as_bytes().to_vec()).unwrap());
        log
    }

    fn merged(mut log: Log, bytes: &[u8]) -> Result<String, Fault> {
        log.merge(Log::read(bytes, log.root().unwrap())?)?;
        Ok(log.iter().map(|(.., body)| String::from_utf8_lossy(body)).collect())
    }

    #[test]
    fn the_longer_branch_comes_first_whichever_log_hears_of_the_other() {
        let start = log_of(&[(1, "a")], Log::default());
        let (short, long) = (log_of(&[(2, "x")], start.clone()), log_of(&[(1, "b"), (3, "c")], start));
        assert_eq!(merged(short.clone(), &long.write()).unwrap(), "abcx");
        assert_eq!(merged(long, &short.write()).unwrap(), "abcx");
    }

    #[test]
    fn an_entry_in_anothers_name_is_refused_even_under_the_forgers_own_signed_one() {
        let start = log_of(&[(1, "a"), (2, "b")], Log::default());
        for signature in [None, Some(signer(3)), Some(signer(1))] {
            let mut forged = start.clone();
            let mut entry = forged.entry(Device(signer(2).public()), forged.tips(), b"x".to_vec());
            entry.signature = signature.map(|signer| signer.sign(&entry.id()));
            forged.extend([(entry.id(), entry)]).unwrap();
            assert_eq!(merged(start.clone(), &forged.write()), Err(Fault::Forged));
            assert_eq!(merged(start.clone(), &log_of(&[(3, "y")], forged).write()), Err(Fault::Forged));
        }
    }

    #[test]
    fn no_change_of_one_bit_adds_anything_that_was_not_written() {
        let start = log_of(&[(1, "a")], Log::default());
        let bytes = log_of(&[(2, "b"), (1, "c"), (2, "d")], start.clone()).write();
        for bit in 0..bytes.len() * 8 {
            let mut altered = bytes.clone();
            altered[bit / 8] ^= 1 << (bit % 8);
            assert!(merged(start.clone(), &altered).ok().is_none_or(|read| "abcd".starts_with(&read)), "bit {bit}");
        }
    }

    #[test]
    fn a_log_with_another_first_entry_or_past_a_limit_is_refused() {
        let mut log = log_of(&[(1, "a")], Log::default());
        assert_eq!(merged(log.clone(), &log_of(&[(2, "a")], Log::default()).write()), Err(Fault::Garbled));
        assert_eq!(log.append(&signer(1), vec![0; LOG_LIMIT]), Err(Fault::TooLarge));
        let crowd: Vec<_> = (2..=MOST_DEVICES as u8).map(|device| (device, "b")).collect();
        log = log_of(&crowd, log);
        assert_eq!(log.append(&signer(99), Vec::new()), Err(Fault::TooLarge));
        assert_eq!(log.ids().len(), MOST_DEVICES);
    }
}
