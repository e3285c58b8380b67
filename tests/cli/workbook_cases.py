"""Plans for the workbook's test, and changes that are made both to a workbook and to its plan."""

from typing import Any

from tests.cli.spreadsheets import Value

Plan = dict[str, Any]
# A defined name, the path of the same input in the plan, and the new value.
Change = tuple[str, str, Value]

CHOICES = {
    "straight_line": "Straight line",
    "declining_balance": "Double declining balance",
    "immediate": "All at once",
    "offset": "Offset profits",
    "carry_forward": "Carry forward",
}


def hall(name: str, rack_type: str, count: int, **members: object) -> Plan:
    return {"name": name, "fill": [{"rack_type": rack_type, "count": count}], **members}


def site(name: str, *halls: Plan, **members: object) -> Plan:
    return {"name": name, "lat": 50.1, "lon": 8.63, "halls": list(halls), **members}


def plan(*sites: Plan, **finance: object) -> Plan:
    return {"version": 1, "sites": list(sites), "finance": finance}


SMALL = site("Ashburn", hall("H", "gb300-nvl72", 10))
PHASED = site(
    "Luleå",
    hall("First", "gb300-nvl72", 24),
    hall("Second", "gb200-nvl72", 16, delivery="2028-08"),
    grid_mw=5,
    power_ready="2027-10",
    ramp_months=6,
    tenure="brownfield",
    grid_steps=[{"mw": 5, "ready": "2028-10"}, {"mw": 2, "ready": "2031-03", "cost": 900000}],
    supplies=[{"name": "Wind", "kind": "wind", "mw": 3}],
    egress_tb_per_month=500,
)
OFFER = {"name": "Offer", "price_per_kw_month": 170, "free_months": 4, "billed_pue": 1.3, "committed_kw": 900}
COLOCATED = site(
    "=1+2 <b>",
    hall("Suite", "gb200-nvl72", 8),
    tenure="colocated",
    delivery="2027-06",
    ramp_months=3,
    offers=[OFFER | {"term_years": 3, "start": "2027-03", "steps": [{"kw": 900, "from": "2028-01"}]}],
    quotes={"compute": 2.2e7, "energy_per_year": 1.5e6},
)
OWNED = site(
    "London",
    hall("Old", "dgx-h100-x4", 12, existing=True, delivery="2024-09"),
    hall("Valued", "dgx-h100-x4", 6, existing=True, delivery="2026-02", book_value=4e6)
    | {"works": [{"name": "Pipes", "kind": "liquid", "kw": 200}]},
    hall("Worn", "dgx-h100-x4", 2, existing=True, delivery="2019-01"),
    revenue_per_gpu_hour=2,
)
RESERVED = site("Paris", tenure="reserved", undrawn_gpus=512, revenue_per_gpu_hour=5)
LINK = {"name": "Link", "from": "Luleå", "to": "London", "gbps": 800, "setup_cost": 2e6}

PLANS: dict[str, Plan] = {
    "plain": plan(SMALL),
    "mixed": plan(
        PHASED,
        COLOCATED,
        OWNED,
        RESERVED,
        start="2027-01",
        horizon_years=4,
        it_life_years=3,
        currency="EUR",
        exchange_rate=0.9,
        revenue_per_gpu_hour=7.5,
        tax_rate=0.25,
        tax_depreciation="declining_balance",
        debt_share=0.6,
        debt_term_years=2,
        power_escalation=0.03,
        cost_escalation=0.02,
    )
    | {"links": [LINK]},
    "built_before_the_start": plan(
        SMALL | {"delivery": "2028-01", "it_life_years": 2.5},
        horizon_years=6,
        facility_life_years=4,
        revenue_per_gpu_hour=6,
        tax_rate=0.3,
        tax_losses="carry_forward",
        tax_it_years=4,
        tax_facility_years=10,
        debt_share=0.5,
    ),
    "rented": plan(
        site("Spot", tenure="spot", undrawn_gpus=72),
        site("Hourly", tenure="on_demand", undrawn_gpus=144, rent_per_gpu_hour=4),
        site("Market", hall("H", "gb200-nvl72", 2), tenure="colocated"),
        horizon_years=2,
        revenue_per_gpu_hour=5,
        tax_rate=0.2,
        tax_depreciation="immediate",
    ),
    "idle": plan(SMALL | {"utilization": 0}, horizon_years=1, revenue_per_gpu_hour=3, debt_share=1),
    "empty": plan(horizon_years=1),
}

CHANGES: dict[str, tuple[str, list[Change]]] = {
    "discount_rate": ("plain", [("DiscountRate", "finance/discount_rate", 0.065)]),
    "power_price": ("plain", [("PowerPrice_Ashburn", "sites/Ashburn/electricity_per_kwh", 0.31)]),
    "from_nothing": (
        "plain",
        [
            ("SalePrice", "finance/revenue_per_gpu_hour", 6),
            ("TaxRate", "finance/tax_rate", 0.21),
            ("Borrowed", "finance/debt_share", 0.4),
            ("SoftwareAGPU", "finance/software_per_gpu_year", 900),
            ("DemandCharge_Ashburn", "sites/Ashburn/demand_charge_per_kw_month", 12),
            ("BuildingCost_Ashburn", "sites/Ashburn/facility_cost_per_mw", 9e6),
            ("ITTaxLife", "finance/tax_it_years", 3),
            ("ITDepreciation", "finance/tax_depreciation", "declining_balance"),
            ("DiscountRate", "finance/discount_rate", 0),
        ],
    ),
    "prices": (
        "mixed",
        [
            ("ExchangeRate", "finance/exchange_rate", 1.15),
            ("PowerPrice_Lulea", "sites/Luleå/electricity_per_kwh", 0.04),
            ("Price_GB300NVL72", "catalog/rack_types/GB300 NVL72/price", 3e6),
            ("Price_DGXH100", "catalog/servers/DGX H100/price", 2e5),
            ("SwitchPrice_QuantumX800Q3400", "catalog/switches/Quantum-X800 Q3400/price", 9e4),
            ("ComputeQuote_12B", "sites/=1+2 <b>/quotes/compute", 2.6e7),
            ("EnergyQuote_12B", "sites/=1+2 <b>/quotes/energy_per_year", 1e6),
            ("Rent_Offer", "sites/=1+2 <b>/offers/Offer/price_per_kw_month", 210),
            ("BookValue_Valued", "sites/London/halls/Valued/book_value", 5e6),
            ("SalePrice_London", "sites/London/revenue_per_gpu_hour", 1.4),
        ],
    ),
    "terms": (
        "mixed",
        [
            ("ITLife", "finance/it_life_years", 1.75),
            ("FacilityLife", "finance/facility_life_years", 2),
            ("ITResaleValue", "finance/residual_share", 0.3),
            ("ITUpkeep", "finance/it_maintenance_share", 0.05),
            ("Insurance", "finance/insurance_share", 0.01),
            ("PowerPriceRise", "finance/power_escalation", -0.04),
            ("OtherPricesRise", "finance/cost_escalation", 0.07),
            ("RentTrend", "finance/rent_change", -0.2),
            ("ReservedTerm", "finance/reserved_term_years", 1),
            ("Escalator_Offer", "sites/=1+2 <b>/offers/Offer/escalator", 0.06),
            ("Term_Offer", "sites/=1+2 <b>/offers/Offer/term_years", 2),
            ("InterestRate", "finance/debt_rate", 0.05),
            ("LoanTerm", "finance/debt_term_years", 7),
            ("TaxLosses", "finance/tax_losses", "carry_forward"),
        ],
    ),
    "losing": (
        "built_before_the_start",
        [
            ("SalePrice", "finance/revenue_per_gpu_hour", 2),
            ("ITLife_Ashburn", "sites/Ashburn/it_life_years", 7),
            ("ITDepreciation", "finance/tax_depreciation", "immediate"),
        ],
    ),
    "rents": (
        "rented",
        [
            ("OnDemandRent_Hourly", "sites/Hourly/rent_per_gpu_hour", 2.5),
            ("SpotHoursLost", "finance/spot_lost_share", 0.35),
            ("GPUsKeptSpare", "finance/spare_share", 0.1),
        ],
    ),
}
