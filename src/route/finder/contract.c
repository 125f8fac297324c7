/* Contraction in rounds. A round takes the corners that need few shortcuts, and no two that are neighbours, so that
 * the climb from any corner to the core stays short. */
#include "route/finder/contract.h"

enum { MOST_LINKS = 64, MOST_LENIENCY = 8, TRY_EFFORT = 10 };

/* For each of a corner's links, a bit for each other link to whose far end it needs a shortcut. */
typedef uint64_t shortcut_table[MOST_LINKS];

static void label_neighbours(network *net, uint32_t from, uint32_t avoided) {
    const corner *at = &net->corners[from];
    network_forget_labels(net);
    for (const corner_link *link = links_of(net, at); link < links_end(net, at); link++) {
        net->corners[link->to].labels[0] = (corner_label){link->length, from, net->stamp};
    }
    net->corners[avoided].labels[0].stamp = 0;
    net->effort += at->count;
}

static bool is_within(const network *net, uint32_t at, double distance) {
    const corner_label *label = &net->corners[at].labels[0];
    return is_reached(net, label) & (label->distance <= distance);
}

/* Whether one or two links lead to `to` within `length`, from the corner whose neighbours are labelled. */
static bool has_bypass(network *net, uint32_t to, double length) {
    const corner *at = &net->corners[to];
    const corner_link *link = links_of(net, at);
    bool is_found = is_within(net, to, length);
    for (; !is_found && link < links_end(net, at); link++) {
        is_found = is_within(net, link->to, length - link->length);
    }
    net->effort += 1 + (uint64_t)(link - links_of(net, at));
    return is_found;
}

/* False if the corner needs more than `allowed` shortcuts. */
static bool plan_shortcuts(network *net, uint32_t leaving, uint32_t allowed, shortcut_table needed) {
    const corner_link *links = links_of(net, &net->corners[leaving]);
    uint32_t count = net->corners[leaving].count;
    for (uint32_t i = 0; i < count; i++) {
        needed[i] = 0;
        if (i) {
            label_neighbours(net, links[i].to, leaving);
        }
        for (uint32_t j = 0; j < i; j++) {
            if (!has_bypass(net, links[j].to, links[i].length + links[j].length)) {
                if (!allowed--) {
                    return false;
                }
                needed[i] |= UINT64_C(1) << j;
                needed[j] |= UINT64_C(1) << i;
            }
        }
    }
    return true;
}

/* Replaces a neighbour's link to the leaving corner by shortcuts, for which it has room. */
static void relink(network *net, uint32_t leaving, corner_link toward, uint64_t needed) {
    corner *at = &net->corners[toward.to];
    corner_link *back = link_between(net, toward.to, leaving);
    *back = links_of(net, at)[--at->count];
    for (; needed; needed &= needed - 1) {
        corner_link onward = links_of(net, &net->corners[leaving])[__builtin_ctzll(needed)];
        corner_link *longer = link_between(net, toward.to, onward.to);
        *(longer ? longer : links_of(net, at) + at->count++) =
            (corner_link){toward.length + onward.length, onward.to, leaving};
        net->effort += at->count / 2;
    }
}

static bool contract(network *net, uint32_t leaving, const shortcut_table needed, uint32_t round) {
    corner *at = &net->corners[leaving];
    for (uint32_t i = 0; i < at->count; i++) {
        uint32_t more =
            (uint32_t)__builtin_popcountll(needed[i] & (needed[i] - 1)); /* one takes the old link's place */
        if (!network_make_room(net, &net->corners[links_of(net, at)[i].to], more)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < at->count; i++) {
        relink(net, leaving, links_of(net, at)[i], needed[i]);
        net->corners[links_of(net, at)[i].to].round = round;
    }
    at->is_contracted = true;
    return true;
}

/* A round that refuses most corners makes the next more lenient. */
static void start_round(const network *net, contraction *progress) {
    progress->leniency += progress->taken * UINT64_C(4) < progress->refused;
    progress->is_finished = net->contracted_count == net->map.count || progress->leniency > MOST_LENIENCY;
    progress->taken = progress->refused = 0;
    progress->round++;
    progress->next = net->contracted_count;
}

static bool try_next(network *net, contraction *progress) {
    uint32_t leaving = net->order[progress->next];
    const corner *at = &net->corners[leaving];
    if (at->round == progress->round) {
        return true;
    }
    shortcut_table needed = {0};
    if (at->count > MOST_LINKS || !plan_shortcuts(net, leaving, at->count * (4 + progress->leniency) / 4, needed)) {
        progress->refused++;
        return true;
    }
    if (!contract(net, leaving, needed, progress->round)) {
        return false;
    }
    net->order[progress->next] = net->order[net->contracted_count];
    net->order[net->contracted_count++] = leaving;
    progress->taken++;
    return true;
}

bool contract_until(network *net, contraction *progress, uint64_t limit) {
    while (net->effort < limit && !progress->is_finished) {
        if (!progress->round || progress->next == net->map.count) {
            start_round(net, progress);
        } else if (try_next(net, progress)) {
            progress->next++;
            net->effort += TRY_EFFORT;
        } else {
            return false;
        }
    }
    return true;
}
