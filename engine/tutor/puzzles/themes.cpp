#include "tutor/puzzles/themes.h"

namespace loopscope::tutor::puzzles {
namespace {

constexpr Theme kThemes[] = {
    // A kitchen
    {.goals = "cook dinner, make/making/made soup, prepare lunch",
     .deeds = "boil water, chop/chopping/chopped onions, grate cheese, slice bread, wash salad, "
              "peel carrots, melt butter, crush garlic, rinse rice, whisk eggs, warm plates, toast nuts",
     .remarks = "doorbell rings, cat wants food, radio is on, smells good, phone buzzes",
     .mishaps = "out of salt, no clean pan, stove is off",
     .lists = "add topping toppings basil feta olives, roast veggie veggies leek beet squash",
     .sources = "oven beep open, kettle whistle refill",
     .pages = "menu dish orderButton",
     .tallies = "guest guests"},
    // A shop's checkout
    {.goals = "place order, review cart, finish checkout",
     .deeds = "charge card, apply/applying/applied coupon, check stock, print label, save address, "
              "add tax, email receipt, wrap/wrapping/wrapped gift, award points, book courier, "
              "verify/verifying/verified phone, update total",
     .remarks = "spinner shown, chat pops up, banner hidden, sale ends soon, price drops",
     .mishaps = "card declined, shop closed, session expired",
     .lists = "scan/scanning/scanned item items socks lamp mug, pack product products scarf vase candle",
     .sources = "basket change empty, till sale refund",
     .pages = "shop offer buyButton",
     .tallies = "parcel parcels"},
    // A launch
    {.goals = "prepare launch, check rocket, start mission",
     .deeds = "fill tanks, seal hatch, test radio, clear pad, brief crew, load cargo, align antenna, "
              "charge battery, cool engines, plot/plotting/plotted course, retract arm, sync clocks",
     .remarks = "crowd cheers, wind picks up, siren sounds, cameras roll, clouds part",
     .mishaps = "fuel leak, storm warning, no signal",
     .lists = "inspect part parts valve pump nozzle, calibrate sensor sensors radar gyro compass",
     .sources = "tower go hold, capsule ping alarm",
     .pages = "deck panel launchButton",
     .tallies = "booster boosters"},
    // Loading a profile
    {.goals = "load profile, render page, open account",
     .deeds = "fetch avatar, load friends, read/reading/read settings, apply/applying/applied theme, "
              "count likes, check token, sort posts, cache photos, draw/drawing/drawn header, "
              "format/formatting/formatted dates, log/logging/logged visit, hide/hiding/hidden ads",
     .remarks = "spinner shown, cursor blinks, tooltip opens, new follower, tab has focus",
     .mishaps = "not signed in, server is busy, user not found",
     .lists = "mount widget widgets feed map bio, show/showing/shown badge badges mentor author helper",
     .sources = "session login refresh, store change reset",
     .pages = "sidebar card followButton",
     .tallies = "view views"},
    // A café
    {.goals = "serve customer, open cafe, prepare brunch",
     .deeds = "grind/grinding/ground beans, steam milk, wipe counter, warm scones, stack cups, "
              "count change, refill sugar, squeeze oranges, slice cake, fold napkins, "
              "sweep/sweeping/swept floor, toast bagel",
     .remarks = "door swings open, queue grows, jazz is playing, spoon drops, tip in the jar",
     .mishaps = "out of oat milk, machine jammed, no more ice",
     .lists = "pour drink drinks latte mocha chai, bake pastry pastries muffin tart brioche",
     .sources = "grinder start jam, bell ring mute",
     .pages = "board special orderButton",
     .tallies = "table tables"},
    // A garden
    {.goals = "tend garden, tidy/tidying/tidied yard, prepare beds",
     .deeds = "water roses, mow lawn, rake leaves, trim/trimming/trimmed hedge, pull weeds, "
              "turn compost, paint fence, pick apples, feed/feeding/fed hens, prune vines, "
              "fill birdbath, oil shears",
     .remarks = "robin sings, sun comes out, bee flies past, gate creaks, rain starts",
     .mishaps = "hose is leaking, shed is locked, ground is frozen",
     .lists = "plant herb herbs mint sage thyme, harvest crop crops peas kale leeks",
     .sources = "sprinkler spray drain, barrel full leak",
     .pages = "plot row waterButton",
     .tallies = "pot pots"},
    // An airport
    {.goals = "prepare flight, ready/readying/readied plane, open gate",
     .deeds = "load bags, check passports, fill tanks, clean cabin, stock galley, file route, "
              "scan/scanning/scanned tickets, brief crew, weigh cargo, test brakes, assign seats, "
              "clear runway",
     .remarks = "baby cries, fog lifts, board flickers, chime sounds, jet roars past",
     .mishaps = "pilot is late, no free slot, storm ahead",
     .lists = "page traveler travelers Ana Omar Mei, stow piece pieces stroller guitar skis",
     .sources = "tower clear hold, belt start jam",
     .pages = "kiosk trip checkInButton",
     .tallies = "passenger passengers"},
    // A concert
    {.goals = "prepare stage, start show, run/running/run rehearsal",
     .deeds = "dim/dimming/dimmed lights, test mics, tape cables, raise curtain, print setlist, "
              "open doors, check tickets, hang/hanging/hung banner, focus spotlight, "
              "sell/selling/sold shirts, move piano, cue smoke",
     .remarks = "crowd cheers, phone rings, fans whistle, amp hums, someone coughs",
     .mishaps = "string snapped, fuse blew, singer is late",
     .lists = "tune instrument instruments bass cello banjo, rehearse song songs ballad anthem encore",
     .sources = "mixer peak mute, player play pause",
     .pages = "playlist track playButton",
     .tallies = "seat seats"},
    // A game
    {.goals = "start game, load level, build/building/built world",
     .deeds = "spawn enemies, draw/drawing/drawn map, play music, save score, roll dice, "
              "hide/hiding/hidden treasure, light/lighting/lit torches, heal hero, lock doors, "
              "set/setting/set traps, move camera, reset/resetting/reset combo",
     .remarks = "dragon roars, bats scatter, thunder rolls, coin sparkles, ghost appears",
     .mishaps = "save is corrupt, out of mana, bag is full",
     .lists = "equip/equipping/equipped weapon weapons sword bow axe, summon ally allies wolf owl golem",
     .sources = "boss hit flee, portal open close",
     .pages = "arena slot attackButton",
     .tallies = "coin coins"},
    // A blog
    {.goals = "publish post, build/building/built site, update blog",
     .deeds = "check spelling, resize images, save draft, fix links, count words, pick cover, "
              "write/writing/written summary, ping readers, clear cache, embed/embedding/embedded video, "
              "sort comments, refresh feed",
     .remarks = "cursor blinks, new subscriber, preview opens, typo spotted, toast shown",
     .mishaps = "title is missing, disk is full, upload too big",
     .lists = "add tag tags travel food photos, render section sections intro gallery footer",
     .sources = "editor input save, uploader progress pause",
     .pages = "article toolbar shareButton",
     .tallies = "reader readers"},
    // A hotel
    {.goals = "prepare room, welcome guest, close shift",
     .deeds = "fold towels, make/making/made bed, stock minibar, carry/carrying/carried bags, "
              "print bill, book taxi, water plants, iron shirts, polish mirror, sort mail, heat pool, "
              "code keycard",
     .remarks = "phone rings, lift arrives, dog barks, lobby is quiet, clock chimes",
     .mishaps = "no vacancy, key is lost, pipe burst",
     .lists = "deliver extra extras pillow robe kettle, clean area areas sauna gym terrace",
     .sources = "desk ring leave, elevator arrive alarm",
     .pages = "listing suite bookButton",
     .tallies = "night nights"},
    // A release
    {.goals = "ship/shipping/shipped release, deploy app, prepare build",
     .deeds = "lint code, bundle scripts, sign package, bump version, upload assets, purge cache, "
              "write/writing/written notes, scan/scanning/scanned licenses, "
              "notify/notifying/notified team, rotate keys, migrate data, check types",
     .remarks = "fans spin up, new commit, pager is quiet, logs scroll by, bot comments",
     .mishaps = "disk is full, token expired, merge conflict",
     .lists = "restart service services api search mailer, test target targets linux mac android",
     .sources = "pipeline pass retry, watcher change rename",
     .pages = "dashboard job deployButton",
     .tallies = "replica replicas"},
    // A camp
    {.goals = "make/making/made camp, plan/planning/planned hike, prepare supper",
     .deeds = "pitch tent, gather wood, filter water, light/lighting/lit lantern, "
              "study/studying/studied map, dry/drying/dried boots, hang/hanging/hung hammock, "
              "tie/tying/tied canoe, pick berries, unroll mats, sharpen knife, bait hook",
     .remarks = "owl hoots, wind picks up, twig snaps, moon rises, fish jumps",
     .mishaps = "matches are wet, trail is closed, bear nearby",
     .lists = "pack tool tools rope torch compass, grill snack snacks corn trout peppers",
     .sources = "radio call static, stove ignite sputter",
     .pages = "guide trail saveButton",
     .tallies = "mile miles"},
    // A chat app
    {.goals = "open chat, sync inbox, join channel",
     .deeds = "load history, send/sending/sent reply, mute thread, pin/pinning/pinned note, "
              "fetch contacts, save draft, play sound, update badge, blur/blurring/blurred spoiler, "
              "encrypt text, expand link, set/setting/set mood",
     .remarks = "Sam is typing, new reaction, Kim is away, phone vibrates, bot says hi",
     .mishaps = "you are offline, room is full, rate limited",
     .lists = "invite friend friends Ada Ravi Noor, attach file files photo memo sketch",
     .sources = "socket message ping, room join leave",
     .pages = "sidebar bubble replyButton",
     .tallies = "mention mentions"},
};

}  // namespace

std::span<const Theme> themes() {
  return kThemes;
}

}  // namespace loopscope::tutor::puzzles
