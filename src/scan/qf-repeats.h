#pragma once

#include "qf-blobs.h"
#include "qf-proposal.h"

/* Appends a QfLatticeProposal wherever blobs of one size repeat at even steps. */
void qf_repeats_propose (const QfBlobs *blobs, GArray *proposals);
