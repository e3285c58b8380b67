#pragma once

#include "core/model/catalog.h"
#include "core/model/describe.h"
#include "core/model/hall.h"

namespace rackatlas {

/// The fields that sites and halls share.
template <typename T>
void addUndrawn(Describer<T>& d)
{
    const Undrawn& undrawn = d.sample.undrawn;
    d.group(TR("Load that is not drawn"));
    d.add(undrawn.gpus,
          {.key = "undrawn_gpus",
           .label = TR("Undrawn GPUs"),
           .help = TR("Your GPUs whose racks are not drawn. They are powered, wired and costed like drawn ones."),
           .unit = unit::count,
           .max = 1e7,
           .fallback = 0.0});
    d.add(undrawn.rackType, {.key = "undrawn_rack_type",
                             .label = TR("Their rack type"),
                             .help = TR("It gives the undrawn GPUs their power and price."),
                             .refersTo = catalog_key::rackTypes,
                             .fallback = "dgx-h100-x4"});
    d.add(undrawn.otherLoad,
          {.key = "other_load_kw",
           .label = TR("Other load"),
           .help =
               TR("Other tenants' air-cooled design load. It takes power and cooling, and adds nothing to your costs."),
           .unit = unit::kW,
           .max = 1e7,
           .fallback = 0.0});
}

} // namespace rackatlas
